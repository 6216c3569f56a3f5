/**
 * SHA-256, by FIPS 180-4. The browser's own is asynchronous and missing over plain http, and the
 * smallest library would add 1.2 kB more to the first download.
 */

const BLOCK_BYTES = 64;
const ROUNDS = 64;

const PRIMES: number[] = [];
for (let candidate = 2; PRIMES.length < ROUNDS; candidate++) {
  if (PRIMES.every((prime) => candidate % prime > 0)) PRIMES.push(candidate);
}

/** The first 32 bits after the point of a root. Newton's method is the same in every engine. */
function fractionOfRoot(value: number, degree: 2 | 3): number {
  let root = value;
  for (let step = 0; step < 20; step++) {
    root += (value / (degree === 2 ? root : root * root) - root) / degree;
  }
  return (root * 0x100000000) | 0;
}

const START = PRIMES.slice(0, 8).map((prime) => fractionOfRoot(prime, 2));
const ROUND_CONSTANTS = PRIMES.map((prime) => fractionOfRoot(prime, 3));

const rotate = (word: number, bits: number): number => (word >>> bits) | (word << (32 - bits));

export function sha256(message: Uint8Array): Uint8Array {
  // The message, one set bit, zeros, and its length in bits.
  const padded = new Uint8Array(Math.ceil((message.length + 9) / BLOCK_BYTES) * BLOCK_BYTES);
  const input = new DataView(padded.buffer);
  padded.set(message);
  padded[message.length] = 0x80;
  input.setBigUint64(padded.length - 8, BigInt(message.length * 8));

  const schedule = new Int32Array(ROUNDS);
  let hash = START;
  for (let block = 0; block < padded.length; block += BLOCK_BYTES) {
    let [a = 0, b = 0, c = 0, d = 0, e = 0, f = 0, g = 0, h = 0] = hash;
    for (let round = 0; round < ROUNDS; round++) {
      const word = round < 16 ? input.getInt32(block + 4 * round) : nextWord(schedule, round);
      schedule[round] = word;
      const choice = (e & f) ^ (~e & g);
      const majority = (a & b) ^ (a & c) ^ (b & c);
      const added = (ROUND_CONSTANTS[round] ?? 0) + word;
      const sum = h + (rotate(e, 6) ^ rotate(e, 11) ^ rotate(e, 25)) + choice + added;
      h = g;
      g = f;
      f = e;
      e = (d + sum) | 0;
      d = c;
      c = b;
      b = a;
      a = (sum + (rotate(b, 2) ^ rotate(b, 13) ^ rotate(b, 22)) + majority) | 0;
    }
    hash = [a, b, c, d, e, f, g, h].map((word, index) => (word + (hash[index] ?? 0)) | 0);
  }
  return Uint8Array.from(hash.flatMap((word) => [word >> 24, word >> 16, word >> 8, word]));
}

function nextWord(schedule: Int32Array, round: number): number {
  const earlier = (back: number): number => schedule[round - back] ?? 0;
  const [far, near] = [earlier(15), earlier(2)];
  return (
    earlier(16) +
    (rotate(far, 7) ^ rotate(far, 18) ^ (far >>> 3)) +
    earlier(7) +
    (rotate(near, 17) ^ rotate(near, 19) ^ (near >>> 10))
  );
}
