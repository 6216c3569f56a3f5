/**
 * The script that runs inside QuickJS, beside the bot. The bot can tamper with all of it, so it
 * guards nothing: the host enforces every limit, and checks all that it is told.
 */
import { type BotHost, withHost } from "../../bot-api/host.ts";
import { InputError } from "../../util/errors.ts";
import { quote } from "../../util/text.ts";
import { Random } from "../../engine/random.ts";
import { DIRECTIONS } from "../../engine/types.ts";
import { describeMissingMove, type Exports, exportsOf, type Move, moveIn } from "../move-export.ts";
import { type AskHost, CONSOLE_METHODS, DOOR, Order, Request, SCRIPT_NAME } from "../protocol.ts";
import { judgeMove } from "../slips.ts";
import { importModule } from "./imports.ts";
import { showAll } from "./show.ts";
import { readTurn, type Setting } from "./turn-reader.ts";

type Script = (exports: Exports, require: unknown, module: object, lastThrow: object) => void;

let ask: AskHost;
let script: Script;
let move: Move;
let setting: Setting;
let random = Random.fromSeed(0);
let draws = 0;
let isLogFull = false;
const lastThrow = { line: 0 };

const host: BotHost = {
  mark: ({ x, y }, label) => void ask(Request.mark, x, y, showAll([label])),
  budgetLeft: () => ask(Request.budgetLeft),
};

function log(...values: unknown[]): void {
  if (!isLogFull) isLogFull = ask(Request.log, showAll(values)) === 0;
}

function load(): number {
  const module = { exports: {} as Exports };
  script(module.exports, importModule, module, lastThrow);
  const exports = exportsOf(module.exports);
  const found = moveIn(exports);
  if (!found) {
    const missing = describeMissingMove(exports);
    return ask(Request.missingMove, missing.move, missing.others);
  }
  move = found;
  ask(Request.introduce, exportedText(exports, "name"), exportedText(exports, "color"));
  return draws > 0 ? 1 : 0;
}

function exportedText(exports: Exports, key: string): string {
  const value = exports[key] ?? "";
  if (typeof value === "string") return value;
  throw new InputError(`The export ${key} must be text in quotes, not ${quote(value)}.`);
}

function answer(buffer: ArrayBuffer): number {
  isLogFull = false;
  const turn = readTurn(new Int32Array(buffer), setting);
  const returned = withHost(host, () => move(turn), turn);
  const index = (DIRECTIONS as readonly unknown[]).indexOf(returned);
  if (index < 0) ask(Request.fault, judgeMove(returned).fault ?? "", placeOf(move));
  return index;
}

/** Where a function begins, in the form of a stack. QuickJS keeps this on every function. */
function placeOf(code: object): string {
  return `${String(Reflect.get(code, "fileName"))}:${String(Reflect.get(code, "lineNumber"))}`;
}

function explain(thrown: unknown): void {
  if (thrown instanceof Error) {
    const message = thrown instanceof InputError ? thrown.message : String(thrown);
    ask(Request.fault, message, thrown.stack ?? "");
  } else {
    const place = lastThrow.line > 0 ? `${SCRIPT_NAME}:${lastThrow.line}` : "";
    ask(Request.fault, `The bot threw ${showAll([thrown])}`, place);
  }
  lastThrow.line = 0;
}

function obey(order: number, value: unknown): number {
  switch (order) {
    case Order.move:
      return answer(value as ArrayBuffer);
    case Order.load:
      return load();
    case Order.connect:
      ask = value as AskHost;
      Reflect.deleteProperty(globalThis, DOOR);
      break;
    case Order.keep:
      script = value as Script;
      break;
    case Order.seed:
      random = Random.fromSeed(value as string);
      break;
    case Order.setUp:
      setting = JSON.parse(value as string) as Setting;
      Object.freeze(setting.options);
      break;
    case Order.explain:
      explain(value);
      break;
    case Order.locate:
      ask(Request.fault, "", placeOf(move));
  }
  return 0;
}

Math.random = () => {
  draws++;
  return random.fraction();
};
Object.assign(globalThis, {
  console: Object.fromEntries(CONSOLE_METHODS.map((method) => [method, log])),
  [DOOR]: obey,
});
