/** Faulty code, for the tests of lines and advice. The line that is to blame ends in the comment "here". */
import { readFileSync } from "node:fs";
import { builtPath } from "../../src/platform/installation.ts";
import { BOT_GUEST_API, MOVE_HOOK } from "../../src/sandbox/bot-calls/index.ts";
import { CallOutput } from "../../src/sandbox/call-output.ts";
import { FUEL_PER_UNIT } from "../../src/sandbox/limits.ts";
import { LOAD_FUEL } from "../../src/sandbox/load-bot.ts";
import { QuickJsLanguage } from "../../src/sandbox/quickjs/language.ts";
import { answersOf, load, SEED, smallTurn } from "./sandbox.ts";

export const markedLine = (source) =>
  source.split(/\r?\n/).findIndex((line) => /(\/\/|#) here/.test(line)) + 1;

/** Code before and after, which a wrong line would fall on. */
const amidCode = (code) =>
  `const cells = [];\nMath.abs(cells.length);\n\n${code}\n\nMath.abs(cells.length);`;
const IMPORT = 'import { budgetLeft, DIRECTIONS, reachableRoom } from "snakeyard/bot";';

export const inMove = (code) =>
  `${IMPORT}\nexport function move(turn) {\n${amidCode(code)}\nreturn "up";\n}`;

/** Each makes a bot of some code. */
export const PLACES = {
  "in move": inMove,
  "in a helper that a loop calls, with types and CRLF": (code) =>
    `${IMPORT}
    interface Plan {
      cost: number;
    }
    function think(turn: unknown): void {\n${amidCode(code)}\n}
    export const move = (turn: unknown) => {
      for (const direction of DIRECTIONS) think(turn);
      return "up";
    };`.replaceAll("\n", "\r\n"),
};

export const atTopLevel = (code) =>
  `${IMPORT}\nconst turn = { width: 11, height: 11 };\n${amidCode(code)}\nexport const move = () => "up";`;

/** The line and text of a bot's first fault, whether in loading or in a move. */
export async function faultOf(source, { file = "bot.ts", budget = 100 } = {}) {
  const refusal = await load(source, file).then(
    () => null,
    (error) => ({ line: error.line, text: error.message }),
  );
  if (refusal) return refusal;
  const [{ line, fault }] = await answersOf(source, { budget, file });
  return { line, text: fault };
}

let language;

/** How one move fails on so many units. In a game, a bot's first move would have 100. */
export function failureOf(source, units) {
  language ??= new QuickJsLanguage(
    new WebAssembly.Module(readFileSync(builtPath("sandbox", "sandbox.wasm"))),
    BOT_GUEST_API,
  );
  const instance = language.load({ file: "bot.ts", source }, LOAD_FUEL).result.createInstance();
  instance.start(SEED, LOAD_FUEL, new CallOutput());
  const { failure } = instance.call(
    MOVE_HOOK,
    smallTurn(),
    units * FUEL_PER_UNIT,
    new CallOutput(),
  );
  instance.close();
  return failure;
}
