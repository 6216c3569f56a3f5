/** Improves on what QuickJS says of a failure, by looking at the author's own text. */
import { linesOf } from "../engine/text.ts";
import type { Failure } from "./run.ts";

const LOOP_HEAD = /^\s*(?:(?:for|while)\s*\(|do\b)/;

export function traced(failure: Failure, source: string): Failure {
  const { cause, message, line, isOwnFrame } = failure;
  if (line === null) return failure;
  if (cause === "work" && isOwnFrame) return { ...failure, line: loopAt(linesOf(source), line) };
  if (message.startsWith("SyntaxError") && /\bawait\b/.test(linesOf(source)[line - 1] ?? "")) {
    return { ...failure, message: `${message}. Remove await: a bot has nothing to wait for.` };
  }
  return failure;
}

/** QuickJS stops a loop as it jumps back, and then names the statement before the loop. */
function loopAt(lines: readonly string[], line: number): number {
  if (LOOP_HEAD.test(lines[line - 1] ?? "")) return line;
  const next = lines.findIndex((text, index) => index >= line && /^[^/]*(\(|\bdo\b)/.test(text));
  return LOOP_HEAD.test(lines[next] ?? "") ? next + 1 : line;
}
