import { transform, type Transform } from "sucrase";
import { BotLoadError } from "../bot-errors.ts";
import type { GuestKind, SourceFile } from "../guest.ts";
import { plainText } from "../source-text.ts";
import { diagnoseSyntaxError } from "./diagnosis/syntax-error.ts";

/** Ordinary code is read a few times over. Each arrow in another's parameters doubles that. */
const READS = { base: 1_000_000, perCharacter: 30 };

/** What Sucrase makes of the comma in `export const a = 1, b = 2`: it leaves `b` undeclared. */
const LOST_EXPORT = /(; exports\.([\w$]+) = \2\s*),(?=\s*[\w$]+\s*[=,;])/g;

/**
 * Turns a guest's TypeScript or JavaScript into the body of a function of `exports` and `require`.
 * Every line keeps its number.
 * @throws A `BotLoadError`.
 */
export function compile({ file, source }: SourceFile, kind: GuestKind = "bot"): string {
  const text = plainText({ file, source }, kind);
  try {
    return toScript(text, /\.[cm]?js$/i.test(file) ? ["imports"] : ["typescript", "imports"]);
  } catch (error) {
    if (error instanceof RangeError) {
      throw new BotLoadError(file, null, "This code is nested too deeply. Split it up.");
    }
    const { line, reason } = diagnoseSyntaxError(error, text, kind);
    throw new BotLoadError(file, line, reason);
  }
}

function toScript(source: string, transforms: Transform[]): string {
  let readsLeft = READS.base + READS.perCharacter * source.length;
  // Sucrase backtracks without limit, outside the sandbox, and has no option that bounds it. This
  // relies on its reading the text by `charCodeAt`, so its version is pinned and a test guards that.
  const convert = (text: string, steps: Transform[]): string => {
    const charCodeAt = (index: number): number => {
      if (--readsLeft < 0) throw new RangeError("Too much backtracking.");
      return text.charCodeAt(index);
    };
    const watched = Object.assign(text, { charCodeAt });
    return transform(watched, { transforms: steps, disableESTransforms: true }).code;
  };

  let script = convert(source, transforms);
  while (/\bexport\s/.test(source) && script.search(LOST_EXPORT) >= 0) {
    script = convert(script.replace(LOST_EXPORT, "$1; export let "), ["imports"]);
  }
  return script;
}
