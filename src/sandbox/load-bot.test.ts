import { expect, test } from "vitest";
import { botThat, BUSY_BOT } from "../../test/support/sandbox-bots.ts";
import { answerOf, answersOf, load } from "../../test/support/sandbox.ts";
import { loadSandbox } from "../runners/load-sandbox.ts";
import { BotLoadError } from "./bot-errors.ts";
import { LIMITS } from "./limits.ts";

const MOVE = 'export const move = () => "up";';

test.each([
  ["no export", 'function move() { return "up" }', 1, /Put "export" in front/],
  ["an empty file", "", null, /exports no function called move/],
  ["a move that is no function", 'export const move = "up"', 1, /must be a function/],
  ["bad syntax", `${MOVE}\n\nconst = 3;`, 3, /^SyntaxError: Unexpected token$/],
  ["a name declared twice", `${MOVE}\nlet a;\nlet a;`, 3, /^SyntaxError/],
  ["an import", `\nimport fs from "node:fs";\nfs.x;${MOVE}`, 2, /"node:fs" can't be imported/],
  ["a require", `\nrequire("./other.js");${MOVE}`, 2, /"\.\/other\.js" can't be imported/],
  ["a top-level await", `${MOVE}\nconst a = await 1;`, 2, /Remove await/],
  ["an error", `interface A {\n a: 1\n}\nnull.a;${MOVE}`, 4, /^TypeError/],
  ["an endless loop", `${MOVE}\nfor (let i = 0; ; ) i++;`, 2, /Loading went over its budget/],
  ["a hoard", `${MOVE}\nnew ArrayBuffer(4e7);`, 2, /Out of memory/],
  ["deep nesting", `${MOVE}${"[".repeat(5e4)}${"]".repeat(5e4)}`, null, /nested too deeply/],
  // Without the limit on Sucrase, this one would load after a second, and the next would hang.
  ["some nested arrows", `${MOVE}${"(a = ".repeat(18)}1${") => 1".repeat(18)}`, null, /nested too/],
  ["nested arrows", `${"(a = ".repeat(60)}1${") => 1".repeat(60)}`, null, /nested too deeply/],
  ["too much source", `${MOVE}//${"é".repeat(LIMITS.sourceBytes / 2)}`, null, /256 kB/],
  ["a long name", `${MOVE} export const name = "${"n".repeat(41)}"`, null, /40 characters/],
  ["a number for a name", `${MOVE} export const name = 3`, null, /name must be text/],
  ["a bad colour", `${MOVE} export const color = "url(x)"`, null, /written like "#2a9d8f"/],
])("%s is refused", async (_, source, line, reason) => {
  const error = await load(source).catch((thrown) => thrown);
  expect(error).toBeInstanceOf(BotLoadError);
  expect(error).toMatchObject({ file: "bot.ts", line, reason: expect.stringMatching(reason) });
});

test("a move that is lost in a module's namespace is shown in that module", async () => {
  const modules = [{ file: "brain.ts", source: `\nexport namespace Brain {\n  ${MOVE}\n}` }];
  const sandbox = await loadSandbox();
  const bot = { file: "ada/bot.ts", source: 'export * from "./brain.ts";', modules };
  await expect(async () => sandbox.load(bot)).rejects.toMatchObject({
    file: "ada/brain.ts",
    line: 2,
  });
});

test.each([
  ['return "Up"', 2, /Write it as "up"/],
  ['return { move: "left" }', 2, /direction alone: "left"/],
  ["return", 2, /returned nothing/],
  ["return null", 2, /returned null/],
  ["return api.safeMoves(turn)", 2, /returned a list/],
  ["return turn.you.head", 2, /returned a cell/],
  ["return api.turnLeft", 2, /returned a function/],
  ['return "north"', 2, /"north", which is no direction/],
  ['return (async () => "up")()', 2, /Remove async/],
  ["return up", 3, /goes in quotes: "up"/],
  ["safeMoves(turn)", 3, /import \{ safeMoves \} from "snakeyard\/bot"/],
  ["setTimeout(move)", 3, /no network, files, page or clock/],
  ['api.nextCell(turn, "Up")', 3, /A direction is/],
  ['throw new Error("\\x1b[2J")', 3, /Error: \\u001b\[2J$/],
])("the mistake %s gets advice", async (code, line, advice) => {
  const answer = await answerOf(botThat(code));
  expect(answer).toMatchObject({ move: null, line, fault: expect.stringMatching(advice) });
  expect(answer.fault).toMatch(`bot.ts:${line}: `);
});

test("an async move, and a name that the API lacks, get advice", async () => {
  expect((await answerOf('export async function move() { return "up" }')).fault).toMatch(
    /Remove async/,
  );
  const typo = 'import { safeMove } from "snakeyard/bot";\nexport const move = (t) => safeMove(t);';
  expect((await answerOf(typo)).fault).toMatch(/^bot.ts:2: .* has no "safeMove".* safeMoves/);
});

test("a bot is named by its export, or else by its file", async () => {
  expect(await load(`${MOVE} export const name = " Lefty ", color = "#2a9";`)).toMatchObject({
    name: "Lefty",
    color: "#22aa99",
  });
  expect((await load(MOVE, "C:\\my bots\\sly one.js")).name).toBe("sly one");
});

test("one export may declare several names", async () => {
  const source = `export let a: number = 1,\n b = [a, 2], c;\n${botThat("c = 3; console.log(a, b, c); null.x")}`;
  expect(await answerOf(source)).toMatchObject({ log: "1 [1, 2] 3", line: 5 });
});

test("a file of the greatest size loads", async () => {
  const line = (n) => `function f${n}(a: number) { return [a, ${n}].map((b) => b + 1); }\n`;
  const lines = Array.from({ length: 3600 }, (_, n) => line(n)).join("");
  const source = (lines + MOVE).padEnd(LIMITS.sourceBytes);
  expect(source).toHaveLength(LIMITS.sourceBytes);
  expect((await answerOf(source)).move).toBe("up");
});

test.each([
  ["CRLF", BUSY_BOT.replaceAll("\n", "\r\n")],
  ["a byte order mark", `\uFEFF${BUSY_BOT}`],
])("source with %s plays the same, counts included", async (_, source) => {
  const clean = await answersOf(BUSY_BOT, { turns: 3 });
  expect(clean.map(({ fault }) => fault)).toEqual([undefined, undefined, undefined]);
  expect(await answersOf(source, { turns: 3 })).toEqual(clean);
});
