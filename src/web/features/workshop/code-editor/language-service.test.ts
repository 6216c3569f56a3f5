import { fileURLToPath } from "node:url";
import { describe, expect, test } from "vitest";
import { typingsOf } from "../../../../../scripts/bot-typings.js";
import { ANSWERS, solve } from "../../../../../test/support/lesson-answers.ts";
import { STARTERS } from "../../../../arena/starter-bots.ts";
import * as api from "../../../../bot-api/index.ts";
import { LESSONS } from "../../lessons/index.ts";
import { createLanguageService } from "./language-service.ts";

const languageService = createLanguageService(
  typingsOf(fileURLToPath(new URL("../../../../bot-api/index.ts", import.meta.url))),
);

const js = (body) =>
  `import { safeMoves } from "snakeyard/bot";\nexport function move(turn) {\n${body}\n}`;
const ts = (body) => js(body).replace("(turn)", "(turn): string");
/** A text, and the place of the ‸ in it. */
const place = (marked) => ({ text: marked.replace("‸", ""), at: marked.indexOf("‸") });
const labels = (marked) => languageService.suggestions(place(marked)).map(({ label }) => label);
const problems = (text) =>
  languageService
    .problems({ text })
    .map(({ from, to, severity, message }) => [text.slice(from, to), severity, message]);

test.each([
  ["the TypeScript starter", STARTERS.ts],
  ["the JavaScript starter", STARTERS.js],
  ...LESSONS.flatMap(({ id, code }) => [
    [`the start of "${id}"`, code.typescript.starter],
    [`the answer to "${id}"`, solve(code.typescript.starter, ANSWERS[id][0])],
  ]),
  ["a default export", "export default function (turn) { return turn.you.heading; }"],
  ...["turn", "turn: Turn"].flatMap((turn) =>
    [
      "module.exports = { move }",
      "module.exports = move",
      "module.exports.move = move",
      "exports.move = move",
    ].map((exporting) => [
      `CommonJS with move(${turn}) and ${exporting}`,
      `${turn === "turn" ? "" : 'type Turn = import("snakeyard/bot").Turn;'}
      const { safeMoves } = require("snakeyard/bot");
      function move(${turn}) { return safeMoves(turn)[0]; }
      ${exporting};`,
    ]),
  ),
  ["a namespace of types", "namespace A { export type B = 1 } declare namespace C { const d: 1 }"],
  [
    "loose JavaScript",
    js(`const seen = {}; seen.last = 1; let n = 0; n = "none";
      function add(a, b) { return a + b; } add(1);
      class Pile { constructor() { this.items = []; } }
      const cell = turn.you.head; cell.cost = 3;
      console.log(new Pile().items.toSorted(), n); return "up";`),
  ],
])("%s has no problems", (_name, text) => {
  expect(problems(text)).toEqual([]);
});

describe.each([
  ["JavaScript", js],
  ["TypeScript", ts],
])("in %s", (_language, bot) => {
  test.each([
    ["turnLeft('up')", "turnLeft", "error", 'import { turnLeft } from "snakeyard/bot"'],
    ["document.title", "document", "error", /^Cannot find name 'document'\.$/],
    ["setTimeout()", "setTimeout", "error", "Cannot find name"],
    ["const a = 1; a = 2", "a", "error", "constant"],
    ["let = ;", ";", "error", "Expression expected"],
    ["if (turn and turn) {}", "and", "error", 'Write && for "and"'],
    ["# comment", "#", "error", "begins with //"],
    ["safeMoves(“up”)", "“", "error", "curly quotes"],
    ["console.time()", "time", "warning", "does not exist"],
    ["turn.you.haeding", "haeding", "warning", "Did you mean 'heading'?"],
    ["turn.food", "food", "warning", "does not exist"],
    ["safeMoves()", "safeMoves", "warning", "Expected 1 arguments"],
    ["if (turn.view.ahead === 'Wall');", "turn.view.ahead === 'Wall'", "warning", "no overlap"],
  ])("%s is pointed out", (mistake, word, severity, message) => {
    const [found] = problems(bot(`${mistake}\nreturn "up";`));
    expect(found).toEqual([word, severity, expect.any(String)]);
    expect(found[2]).toMatch(message);
  });

  test("only the bot API can be imported", () => {
    expect(problems(`import fs from "node:fs";\n${bot('return "up";')}`)).toEqual([
      ['"node:fs"', "error", expect.stringMatching(/only from "snakeyard\/bot".*--native/)],
    ]);
  });

  test("the turn is completed, though it has no type", () => {
    expect(labels(bot("turn.view.‸"))).toEqual([
      "ahead",
      "cells",
      "depth",
      "left",
      "right",
      "width",
    ]);
    expect(labels(bot('if (turn.view.ahead === "‸")'))).toContain("wall");
  });

  test.each(["s‸", "const a = s‸", "if (s‸)", "return s‸", "console.log(1, s‸)"])(
    "at %s the API is offered, and nothing of a browser",
    (body) => {
      const offered = labels(bot(body));
      expect(offered).toEqual(expect.arrayContaining([...Object.keys(api), "console", "Math"]));
      expect(offered).not.toContain("window");
    },
  );

  test("a hover gives the docs from the source", () => {
    const { text, at } = place(bot("safe‸Moves(turn)"));
    const found = languageService.hover({ text, at });
    expect(text.slice(found.from, found.to)).toBe("safeMoves");
    expect(found.signature).toMatch(/safeMoves\(turn: Turn\): Direction\[\]$/);
    expect(found.text).toMatch(/^The moves that hit no wall/);
    expect(found.examples).toEqual(['return safeMoves(turn)[0] ?? "up";']);
  });
});

test("a namespace with code in it is pointed out", () => {
  expect(problems(`${js('return "up";')}\nnamespace Tools { export const a = 1; }`)).toEqual([
    ["Tools", "warning", expect.stringContaining("removed with the types")],
  ]);
});

test("the turn of a default export is completed", () => {
  expect(labels("export default function (turn) { turn.‸ }")).toContain("view");
});

test.each([
  ["joins the import", js("ma‸"), 'import { safeMoves, mark } from "snakeyard/bot";'],
  ["gets an import", "ma‸", 'import { mark } from "snakeyard/bot";'],
  [
    "stays out of a type import",
    'import type { Turn } from "snakeyard/bot";\nma‸',
    'import { mark } from "snakeyard/bot";',
  ],
])("a name that is not imported yet %s", (_title, marked, firstLine) => {
  const { text, at } = place(marked);
  const { from, insert } = languageService
    .suggestions({ text, at })
    .find(({ label }) => label === "mark").needs;
  expect((text.slice(0, from) + insert + text.slice(from)).split("\n")[0]).toBe(firstLine);
  expect(languageService.suggestionHelp({ text, at, label: "mark" }).text).toMatch(
    /^Puts a note on a cell/,
  );
});
