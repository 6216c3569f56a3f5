/** Advice for a name that does not exist: a variable, or a method. */
import * as botApi from "../../../bot-api/index.ts";
import { isDirection } from "../../../engine/directions.ts";
import type { Turn } from "../../../engine/types.ts";
import * as twistApi from "../../../twist-api/index.ts";
import { allOf, anyOf } from "../../../util/text.ts";
import type { GuestKind } from "../../guest.ts";
import { GUEST_TERMS, looseName } from "../../guest-terms.ts";
import { TWIST_MEMBERS } from "../../twist-calls/methods.ts";
import { CONSOLE_METHODS } from "../guest-names.ts";
import { ELSE_IF, NOT } from "./syntax-advice.ts";

const NO_CLOCK = {
  bot: "A bot has no clock: budgetLeft() tells how much work it has left.",
  twist: "A twist has no clock: game.position.elapsedMs is the game's time.",
};
const MODULES = { bot: botApi, twist: twistApi };

const TURN_FIELDS: readonly string[] = [
  "you",
  "view",
  "board",
  "width",
  "height",
] satisfies (keyof Turn)[];
const HOST_GLOBALS = /^(?:fetch|process|window|document|performance|set(?:Timeout|Interval))$/;
const WELL_KNOWN_NAMES = ["Math", "console", "JSON", "Infinity", "true", "false", "null"];

/** What JavaScript has for names from other languages, mostly Python. */
const EQUIVALENTS = new Map([
  ...["print", "println", "printf", "alert"].map((name) => [name, "console.log(…)"] as const),
  ...["abs", "min", "max", "round", "sqrt"].map((name) => [name, `Math.${name}(…)`] as const),
  ["None", "null"],
  ["len", "list.length"],
  ["range", "for (let i = 0; i < 10; i++)"],
  ["str", "String(…)"],
  ["int", "Math.trunc(…)"],
  ["random", "Math.random()"],
  ["pass", "{}"],
]);
const METHOD_EQUIVALENTS = new Map([
  ["append", "list.push(item)"],
  ["contains", "list.includes(item)"],
  ["length", "length, without brackets"],
  ["lower", "toLowerCase()"],
  ["upper", "toUpperCase()"],
]);

interface NameUsage {
  /** Whether the code gives it a value, as opposed to reading it. */
  readonly isWritten: boolean;
  readonly isSandboxed: boolean;
  /** The names that the script declares. */
  readonly declared: readonly string[];
  readonly kind: GuestKind;
}

export function undefinedNameAdvice(
  name: string,
  { isWritten, isSandboxed, declared, kind }: NameUsage,
): string {
  const meant = [...WELL_KNOWN_NAMES, ...declared].find(
    (known) => known !== name && known.toLowerCase() === name.toLowerCase(),
  );
  if (meant !== undefined) return `Write ${meant}: capital and small letters differ.`;
  if (isWritten) return `Declare it where it is first given a value: let ${name}`;
  if (Object.hasOwn(MODULES[kind], name)) {
    return `Add this at the top: import { ${name} } from "snakeyard/${kind}";`;
  }
  if (declared.includes(name)) {
    return "It is declared in another block or function, and exists only there. Declare it further out.";
  }
  if (isDirection(name)) return `A direction goes in quotes: "${name}".`;
  if (kind === "bot" && TURN_FIELDS.includes(name)) {
    return `It is part of the turn that move is given: turn.${name}`;
  }
  if (kind === "twist" && TWIST_MEMBERS.includes(name)) {
    return `It is part of the game that a hook is given: game.${name}`;
  }
  if (isSandboxed && HOST_GLOBALS.test(name)) {
    return `A ${kind} has no network, files, page or clock: only its ${GUEST_TERMS[kind].argument} and "snakeyard/${kind}".`;
  }
  if (/^(?:elif|elsif|elseif)$/.test(name)) return ELSE_IF;
  if (name === "not") return NOT;
  const equivalent = EQUIVALENTS.get(name);
  if (equivalent !== undefined) return `In JavaScript, write ${equivalent}.`;
  return `Check its spelling, or declare it first: let ${name}`;
}

/** @param callee The code of what was called, such as `cells.append`. */
export function missingFunctionAdvice(
  callee: string,
  isSandboxed: boolean,
  kind: GuestKind,
): string | undefined {
  const method = /\.(\w+)$/.exec(callee)?.[1] ?? "";
  if (isSandboxed && callee === `console.${method}`) {
    return method.startsWith("time")
      ? `${NO_CLOCK[kind]} Show it with console.log.`
      : `A ${kind}'s console has only ${anyOf(CONSOLE_METHODS)}.`;
  }
  if (kind === "twist" && callee === `game.${method}`) {
    const meant = TWIST_MEMBERS.find((name) => looseName(name) === looseName(method));
    if (meant === undefined) return `The game has ${allOf(TWIST_MEMBERS)}.`;
    return `Write game.${meant}${meant === method ? ", without brackets" : ""}.`;
  }
  const equivalent = METHOD_EQUIVALENTS.get(method);
  return equivalent === undefined ? undefined : `In JavaScript, write ${equivalent}.`;
}
