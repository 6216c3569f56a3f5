import { describe, expect, test } from "vitest";
import {
  atTopLevel,
  failureOf,
  faultOf,
  inMove,
  markedLine,
  PLACES,
} from "../../../../test/support/sandbox-faults.ts";
import { load, SEED, smallTurn } from "../../../../test/support/sandbox.ts";

const STRIKE = /Over budget|over its budget|Out of memory/;

const LOOPS = [
  "while (true) { // here\ncells.push({ x: 1, y: 2 });\n}",
  "while (true) { cells.push({ x: 1, y: 2 }); } // here",
  "while (true) // here\ncells.push([1, 2]);",
  "while (true) { // here\nconst cell = { x: 1, y: 2 };\ncells.push(cell);\n}",
  "while (true) { // here\n}",
  "while (true); // here",
  "for (;;) // here\ncells[cells.length] = {};",
  "do { // here\nconst row = [1, 2, 3];\ncells.push(row);\n} while (cells.length > 0);",
  "let list = null;\nwhile (1) { // here\nlist = { next: list };\n}",
  'let text = "";\nwhile (text !== "x") { // here\ntext += "ab";\n}',
  "const seen = new Map();\nfor (let i = 0; i >= 0; i++) { // here\nseen.set(i, { i });\n}",
  "for (let x = 0; x < turn.width; x++) {\nfor (let y = 0; y < turn.height; x++) { // here\ncells.push({ x, y });\n}\n}",
  "for (let x = 0; x < turn.width; x++)\nfor (let y = 0; y < turn.height; x++) // here\ncells.push({ x, y });",
  "for (let x = 0; x < turn.width; x--) { // here\nfor (let y = 0; y < turn.height; y++) {\ncells.push({ x, y });\n}\n}",
  "let x = 0;\nwhile (x < 5) { // here\nlet y = 0;\nwhile (y < 50) {\ncells.push({ x, y });\ny++;\n}\n}",
  "while (true) { // here\nfor (let i = 0; i < 100; i++) {\nif (i < 0) break;\n}\n}",
  "cells.push(1);\nfor (const cell of cells) { // here\ncells.push({ cell });\n}",
  "cells.push(1);\nfor (let i = 0; i < cells.length; i++) { // here\nfor (const way of DIRECTIONS) cells.push({ way });\n}",
  "cells.push(1);\nwhile (cells.length > 0) { // here\nconst cell = cells.pop();\nfor (const way of DIRECTIONS) {\ncells.push({ cell, way });\n}\n}",
  "let i = 0;\nwhile (i < 10) { // here\nif (i === 5) continue;\ni++;\n}",
  "for (let i = 0; i < 3; i++) cells.push(i);\nwhile (true) { // here\nconst a = 1;\n}",
  "let i = 0;\nwhile (i < 10) { // here\ncells.push(i);\n}\nwhile (true) {\n}",
  "outer: while (true) { // here\nfor (const way of DIRECTIONS) {\ncontinue outer;\n}\n}",
  "while (true) { // here\ntry {\ncells.push(new Array(100).fill(0));\n} catch {}\n}",
  "function fill() {\nfor (let i = 0; i < 99; i++) cells.push({ i });\n}\nwhile (true) { // here\nfill();\n}",
  "function drain(n) {\nwhile (n !== 0) n--;\n}\nlet round = 0;\nwhile (round < 4) { // here\ndrain(500);\n}",
  "[1].forEach(() => {\nwhile (true) { // here\ncells.push({});\n}\n});",
  "function* count() {\nwhile (true) { // here\nif (!cells) yield {};\n}\n}\nconst all = [...count()];",
  "class Pile {\nitems = [];\nfill() {\nwhile (this.items.length >= 0) // here\nthis.items.push({});\n}\n}\nnew Pile().fill();",
  "for (const way of DIRECTIONS) {\nfor (let i = 0; i < 1e9; i++) { // here\ncells.push({ i });\n}\n}",
  'const face = "😀😀😀😀😀😀😀😀😀😀😀😀"; while (face) { // here\ncells.push(face + cells.length);\n}',
];

const [inMoveItself, inHelper] = Object.entries(PLACES);
/** Leaves a megabyte or two, so that a loop that allocates runs out of memory first. */
const withLittleMemory = (code) => inMove(`const hoard = new ArrayBuffer(25 << 20);\n${code}`);

// Each allowance stops a loop at another point.
describe.each([
  [...inMoveItself, 0.5],
  [...inMoveItself, 3],
  [...inHelper, 1.3],
  [...inHelper, 7],
  ["with little memory left", withLittleMemory, 25],
])("an endless loop %s", (_, botOf, units) => {
  test.each(LOOPS)(`is blamed after ${units} units: %j`, (code) => {
    const source = botOf(code);
    const cause = expect.stringMatching(/work|memory/);
    expect(failureOf(source, units)).toMatchObject({ line: markedLine(source), cause });
  });
});

test("a loop is blamed when memory runs out first", () => {
  expect(failureOf(withLittleMemory(LOOPS[0]), 25).cause).toBe("memory");
});

test.each([0, 3, 4, 11, 18].map((index) => LOOPS[index]))(
  "an endless loop at the top level is blamed: %j",
  async (code) => {
    const source = atTopLevel(code);
    expect(await faultOf(source, { file: "bot.js" })).toEqual({
      line: markedLine(source),
      text: expect.stringMatching(STRIKE),
    });
  },
);

test.each([
  ["while (true) { // here\ncells.push({ x: 1, y: 2 });\n}", /Out of memory/],
  ["let list;\nwhile (true) { // here\nlist = { list };\n}", /Out of memory/],
  ["for (let i = 0; i < 99; i++) {\ncells.push(new ArrayBuffer(1e6)); // here\n}", /Out of memory/],
  ['for (let i = 0; i < 99999; i++) { // here\nreachableRoom(turn, "up");\n}', /Over budget/],
  ["while (budgetLeft() > 0) { // here\ncells.length;\n}", /Over budget/],
  ["const end = Date.now() + 50;\nwhile (Date.now() < end) {} // here", /clock.*budgetLeft\(\)/],
  ["const late = () => new Date() > 50;\nwhile (!late()) {} // here", /clock stands still/],
  ["Date.now();\nwhile (true) {} // here", /is low\. The bot starts afresh/],
])("%j is stopped for the right reason", async (code, reason) => {
  const source = inMove(code);
  const budget = reason.test("Out of memory") ? 1000 : 100;
  expect(await faultOf(source, { budget })).toEqual({
    line: markedLine(source),
    text: expect.stringMatching(reason),
  });
});

test("a move that returns a little too late is blamed as a whole", async () => {
  const bot = await load(inMove("while (turn.turn === 0);"));
  const player = bot.start(SEED, 0.0001);
  const [, second] = [0, 1].map((turn) => player.answer({ ...smallTurn(), turn }));
  expect(second).toMatchObject({ line: 2, fault: expect.stringContaining("Over budget") });
});
