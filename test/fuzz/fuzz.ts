import fc from "fast-check";
import { expect, test } from "vitest";
import { InputError } from "../../src/util/errors.ts";

const SECONDS = Number(process.env.FUZZ_SECONDS ?? 0);
const SHORT_RUN = { seed: 1, numRuns: 60 };

/** Some readers put a line number in front of whatever was thrown, which could disguise a crash. */
const CRASH =
  /Cannot (read|set|convert|destructure|use 'in')|is not (a function|iterable|defined)|call stack|Invalid (\w+ )+(length|value)|No item \S+ in a list/i;

export function expectNoCrash(message: string) {
  expect(message).not.toMatch(CRASH);
}

export function expectClear(message: string) {
  expectNoCrash(message);
  expect(message.length).toBeLessThan(1000);
  // No control character but the line break may reach a terminal.
  expect(message).not.toMatch(/[^\P{Cc}\n]|\p{Bidi_Control}/u);
}

/**
 * Tests that `read` either takes each input or refuses it clearly.
 * @param read Returns false where the reader refuses without throwing.
 */
export function fuzz(name: string, inputs: fc.Arbitrary<string>, read: (input: string) => unknown) {
  test(`${name}: damaged input is read or clearly refused`, { timeout: 0 }, async () => {
    const counts = { read: 0, refused: 0 };
    const property = fc.asyncProperty(inputs, async (input) => {
      try {
        counts[(await read(input)) === false ? "refused" : "read"]++;
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        expectClear(error.message);
        counts.refused++;
      }
    });
    // A case is a sample and at most three edits, so shrinking it would gain little.
    await fc.assert(property, { ...(SECONDS > 0 ? longRun(name) : SHORT_RUN), endOnFailure: true });
    if (SECONDS > 0) console.log(`${name}: ${counts.read} read, ${counts.refused} refused`);
    expect({}).not.toHaveProperty("polluted");
    // With none of either, the samples or the mutations have stopped testing anything.
    expect(Math.min(counts.read, counts.refused)).toBeGreaterThan(0);
  });
}

function longRun(name: string) {
  const seed = Number(process.env.FUZZ_SEED ?? Math.floor(Math.random() * 2 ** 31));
  // A hang leaves no report, so the seed is told first.
  process.stdout.write(`${name}: FUZZ_SEED=${seed}\n`);
  return { seed, numRuns: Infinity, interruptAfterTimeLimit: SECONDS * 1000 };
}
