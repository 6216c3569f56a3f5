import { expect, test } from "vitest";
import { answersOf } from "../../../test/support/sandbox.ts";
import { instrument } from "./instrument.ts";

const ROUNDS = 2000;

/** The second move of a bot that runs this code as it stands: `eval` hides it from `instrument`. */
async function run(code) {
  const body = `let n = 0, sum = 0; const cell = { x: 1 }, pairs = Array(${ROUNDS}).fill([1, 2]);
    ${code}
    return sum;`;
  const source = `const work = eval(${JSON.stringify(`(function () { ${body} })`)});
    export function move() { console.log(work()); return "up"; }`;
  return (await answersOf(source, { turns: 2 }))[1];
}

test.each([
  `while (true) { if (++n > ${ROUNDS}) break; sum++ }`,
  `for (;;) if (++n > ${ROUNDS}) break; else sum++`,
  `while (true) { const { x } = cell; sum += x; if (++n > ${ROUNDS}) break }`,
  `do sum++; while (++n < ${ROUNDS})`,
  `while (n++ < ${ROUNDS}) { if (n % 2) sum++; else sum += 2\nvar { x } = cell\nsum += x }`,
  "for (const pair of pairs) { const [a, b] = pair; sum += a + b }",
  "a: for (const [a] of pairs) for (const b of [1, 2]) { sum += a; continue a }",
  "for (const pair of pairs) if (sum % 2) for (const b of pair) sum += b; else sum++",
  "for (const pair of pairs) for (let [a, b] = pair; a < b; a++) sum++",
  "for (const pair of pairs) switch (pair[0]) { case 0: case 1: const [a] = pair; sum += a }",
])("position markers change neither the result nor the work of %j", async (code) => {
  expect(instrument(code)).not.toBe(code);
  const [plain, marked] = [await run(code), await run(instrument(code))];
  expect(Number(plain.log)).toBeGreaterThanOrEqual(ROUNDS);
  expect(marked.log).toBe(plain.log);
  // One more instruction in each round would cost 0.02. The allocator alone varies a little.
  expect(marked.budget.used).toBeCloseTo(plain.budget.used, 2);
});

test.each([
  'const a = { throw(x) {}, b: "throw 1" }; a.throw(/throw 2/); // throw 3',
  'throw new Error("It has a stack.")',
  "while (true) { this is no script",
])("%j is left alone", (code) => {
  expect(instrument(code)).toBe(code);
});
