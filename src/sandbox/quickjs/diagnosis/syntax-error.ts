/** Sucrase notices some mistakes only on a later line. This finds the line that has to change. */
import { tokenizer } from "acorn";
import { messageOf } from "../../../util/errors.ts";
import { isRecord } from "../../../util/schema.ts";
import { linesOf } from "../../../util/text.ts";
import type { Diagnosis } from "../../bot-errors.ts";
import type { GuestKind } from "../../guest.ts";
import { withSyntaxAdvice } from "./syntax-advice.ts";

const BARE_IMPORT = /^\s*import\s+\w+\s*(?:$|\/\/|#)/;

/** @param error What Sucrase threw for this source. */
export function diagnoseSyntaxError(error: unknown, source: string, kind: GuestKind): Diagnosis {
  const reported = diagnosisOf(error);
  if (reported.line === null) return reported;
  const lines = linesOf(source).slice(0, reported.line);
  const { line, reason } = unclosedStringIn(lines.join("\n")) ?? reported;
  const previous = lines.slice(0, -1).findLastIndex((text) => text.trim() !== "");
  const index = BARE_IMPORT.test(lines[previous] ?? "") ? previous : (line ?? 0) - 1;
  return { line: index + 1, reason: withSyntaxAdvice(reason, lines[index], kind) };
}

/** Sucrase lets a string run on to the next quote, on whatever line that is. */
function unclosedStringIn(source: string): Diagnosis | undefined {
  try {
    Array.from(tokenizer(source, { ecmaVersion: "latest" }));
  } catch (error) {
    if (messageOf(error).startsWith("Unterminated string")) return diagnosisOf(error);
  }
  return undefined;
}

/** Sucrase's errors have the same form as Acorn's. */
function diagnosisOf(error: unknown): Diagnosis {
  return {
    line: isRecord(error) && isRecord(error.loc) ? Number(error.loc.line) : null,
    reason: `SyntaxError: ${messageOf(error).replace(/ \(\d+:\d+\)$/, "")}`,
  };
}
