/** Damaged copies of valid samples. Most stay close to valid, to get past a reader's first checks. */
import fc from "fast-check";

const NUMBERS = "0 -0 -1 0.5 4 255 256 257 65536 1e9 -1e9 2147483648 4294967296 9007199254740991";
const NASTY_NUMBERS = `${NUMBERS} 1e21 1e308 1e999 -1e999 5e-324`.split(" ");
const NASTY_WORDS = ["__proto__", "constructor", "toString", "length", "", " ", "\0", "\u001b[2J"];
const NASTY_TEXTS = [...NASTY_WORDS, "\uFEFF", "\u202E", "\ud800", "🐍", "e\u0301", "$&", "NaN"];
const NASTY_DATES = ["0000-01-01T00:00:00+23:59", "9999-12-31T23:59:59-23:59", "2026-02-30"];
const DEPTH = 20_000;

/** JSON as text, since some of it is beyond `JSON.stringify`. */
const NASTY_JSON = [
  ...NASTY_NUMBERS,
  ...[...NASTY_TEXTS, ...NASTY_DATES, "u".repeat(5000)].map((text) => JSON.stringify(text)),
  ..."null true false [] {} [null] [[]]".split(" "),
  '{"__proto__":{"polluted":true}}',
  '{"constructor":{"prototype":{"polluted":true}}}',
  '{"toString":0,"valueOf":0,"toJSON":0,"length":1e9}',
  "[".repeat(DEPTH) + "]".repeat(DEPTH),
  `${'{"a":'.repeat(DEPTH)}0${"}".repeat(DEPTH)}`,
];

/** Unbiased, or most edits would fall on a sample's first few characters. */
const choice = fc.noBias(fc.nat(0xff_ffff));
const pick = (items, chosen) => items[chosen % items.length];
const edits = (kinds) =>
  fc.array(fc.tuple(fc.constantFrom(...Object.keys(kinds)), choice, choice), {
    minLength: 1,
    maxLength: 3,
  });

const spliced = (text, at, cut, added = "") => text.slice(0, at) + added + text.slice(at + cut);
const withLines = (edit) => (text, at, n) => {
  const lines = text.split("\n");
  return edit(lines, at % lines.length, n).join("\n");
};

const TEXT_EDITS = {
  truncate: (text, at) => text.slice(0, at),
  cut: (text, at, n) => spliced(text, at, 1 + (n % 8)),
  copyLetter: (text, at, n) => spliced(text, at, 1, text.charAt(n % text.length)),
  anyLetter: (text, at, n) => spliced(text, at, 1, String.fromCharCode(32 + (n % 95))),
  insert: (text, at, n) => spliced(text, at, 0, pick([...NASTY_TEXTS, "\r", "\n", "\t"], n)),
  stutter: (text, at, n) => spliced(text, at, 0, text.charAt(at).repeat(pick([2, 300, DEPTH], n))),
  number: (text, at, n) =>
    text.slice(0, at) + text.slice(at).replace(/\d+/, pick(NASTY_NUMBERS, n)),
  dropLine: withLines((lines, at) => lines.toSpliced(at, 1)),
  copyLine: withLines((lines, at, n) => lines.toSpliced(at, 0, pick(lines, n))),
};

export function mutatedText(samples: string[]) {
  const apply = (text, [kind, at, n]) => TEXT_EDITS[kind](text, at % (text.length + 1), n);
  return fc
    .tuple(fc.nat(samples.length - 1), edits(TEXT_EDITS))
    .map(([sample, list]) => list.reduce(apply, samples[sample]));
}

/** Every value's holder and key, grouped so that a long list counts for no more than one field. */
function placesIn(holder, path = "", groups = new Map()) {
  for (const [key, value] of Object.entries(holder)) {
    const field = `${path}.${Array.isArray(holder) ? "" : key}`;
    if (!groups.has(field)) groups.set(field, []);
    groups.get(field).push({ holder, key });
    if (typeof value === "object" && value !== null) placesIn(value, field, groups);
  }
  return groups;
}

const nasty = (n) => `<nasty ${n % NASTY_JSON.length}>`;
const withNasties = (json) => json.replace(/"<nasty (\d+)>"/g, (_, index) => NASTY_JSON[index]);

/** Another value of the same type, which a schema is likely to let through. */
function nudged(value, n, peers) {
  if (typeof value === "boolean") return !value;
  if (typeof value === "number") return pick([value + 1, value - 1, n % 20, 0, 256, 1e9], n >> 5);
  if (typeof value === "string") return structuredClone(pick(peers, n));
  if (!Array.isArray(value)) return value ?? n % 20;
  return pick([[], value.slice(1), value.toReversed(), [...value, ...structuredClone(value)]], n);
}

const VALUE_EDITS = {
  nudge: ({ holder, key }, n, peers) => (holder[key] = nudged(holder[key], n, peers)),
  borrow: ({ holder, key }, n, peers) => (holder[key] = structuredClone(pick(peers, n))),
  spoil: ({ holder, key }, n) => (holder[key] = nasty(n)),
  drop: ({ holder, key }) => Reflect.deleteProperty(holder, key),
  addKey({ holder }, n) {
    if (Array.isArray(holder)) return;
    const property = { value: nasty(n >> 4), enumerable: true, writable: true, configurable: true };
    Object.defineProperty(holder, pick(NASTY_WORDS, n), property);
  },
  retype({ holder, key }, n) {
    const text = holder[key];
    if (typeof text !== "string") return;
    holder[key] = pick(Object.values(TEXT_EDITS), n)(text, (n >> 4) % (text.length + 1), n >> 8);
  },
};

/** @param write Turns the changed value into a file's text. */
export function mutatedJson(samples: unknown[], write = (value) => JSON.stringify(value)) {
  const known = placesIn(samples.map((value) => ({ value })));
  const changed = ([sample, list]) => {
    const root = [{ value: structuredClone(samples[sample]) }];
    for (const [kind, at, n] of list) {
      const [field, places] = pick([...placesIn(root)].slice(1), at);
      const peers = known.get(field)?.map(({ holder, key }) => holder[key]) ?? [null];
      VALUE_EDITS[kind](pick(places, at >> 10), n, peers);
      root[0].value ??= null;
    }
    return withNasties(write(root[0].value));
  };
  return fc.oneof(
    { weight: 5, arbitrary: fc.tuple(fc.nat(samples.length - 1), edits(VALUE_EDITS)).map(changed) },
    { weight: 1, arbitrary: mutatedText(samples.map((sample) => write(sample))) },
  );
}

export const asJsonLines = (values) =>
  [values]
    .flat()
    .map((value) => `${JSON.stringify(value)}\n`)
    .join("");
