/** Broken syntax and undefined names, as Ruff finds them. */
import { type Diagnostic, initSync, PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-web";
import { isDirection } from "../../../../../engine/directions.ts";
import type { CodeProblem, Span } from "../language-service-api.ts";
import type { Inference } from "./inference.ts";
import { API_MODULE, membersOf, named } from "./library.ts";
import { didYouMean } from "./spelling.ts";

/** Ruff's codes, by what they mean. Style, and what is merely unused, is the author's affair. */
const BROKEN_SYNTAX = "invalid-syntax";
const UNDEFINED = "F821";
const UNDEFINED_OR_STARRED = "F405";
const USED_BEFORE_ASSIGNMENT = "F823";
const MISPLACED_STATEMENT = ["F404", "F701", "F702", "F704", "F706", "F707"];
const FATAL = [UNDEFINED, UNDEFINED_OR_STARRED, USED_BEFORE_ASSIGNMENT, ...MISPLACED_STATEMENT];
/** A repeated key, `is` with a literal, a tuple as a condition, and `==` for `=`. */
const LIKELY_MISTAKES = ["F601", "F632", "F634", "B015"];

export function createRuff(wasm: BufferSource): Workspace {
  initSync({ module: wasm });
  const lint = { select: [...FATAL, ...LIKELY_MISTAKES] };
  return new Workspace({ "target-version": "py314", lint }, PositionEncoding.Utf16);
}

export function ruffProblems(
  ruff: Workspace,
  inference: Inference,
): { problems: CodeProblem[]; isBroken: boolean } {
  const { text } = inference.source;
  const found = ruff.check(text) as Diagnostic[];
  // After broken syntax, the rest is mostly noise.
  const broken = found.find(({ code }) => code === BROKEN_SYNTAX);
  if (broken) return { problems: [syntaxProblem(text, broken)], isBroken: true };
  const problems = found.flatMap((one): CodeProblem | [] => {
    const span = spanOf(text, one);
    const message = messageFor(inference, one, span);
    return message
      ? { ...span, severity: FATAL.includes(one.code ?? "") ? "error" : "warning", message }
      : [];
  });
  return { problems, isBroken: false };
}

function spanOf(text: string, { start_location, end_location }: Diagnostic): Span {
  const lines = text.split("\n");
  const offsetOf = ({ row, column }: Diagnostic["start_location"]): number =>
    lines.slice(0, row - 1).reduce((sum, line) => sum + line.length + 1, column - 1);
  return { from: offsetOf(start_location), to: offsetOf(end_location) };
}

function syntaxProblem(text: string, found: Diagnostic): CodeProblem {
  const span = spanOf(text, found);
  const mixesTabs = /indent/i.test(found.message) && /^ *\t/m.test(text) && /^\t* /m.test(text);
  const message = mixesTabs ? "Tabs and spaces are mixed. Indent with spaces only." : found.message;
  // A line's end can't be underlined, so the character before it is.
  const isAtLineEnd = /^\n?$/.test(text.slice(span.from, span.to));
  const to =
    isAtLineEnd && text[span.from]?.trim()
      ? span.from + 1
      : text.slice(0, span.from).trimEnd().length;
  return {
    ...(isAtLineEnd ? { from: Math.max(0, to - 1), to } : span),
    severity: "error",
    message,
  };
}

/** Null if nothing is wrong after all. */
function messageFor(
  inference: Inference,
  { code, message }: Diagnostic,
  { from, to }: Span,
): string | null {
  const { source, library } = inference;
  const name = source.text.slice(from, to);
  if (code === USED_BEFORE_ASSIGNMENT) {
    return `${message}. To change a variable from outside the function, begin the function with: global ${name}`;
  }
  if (code !== UNDEFINED && code !== UNDEFINED_OR_STARRED) return message;
  const own = inference.namesAt(source.top.resolveInner(from, 1));
  if (code === UNDEFINED_OR_STARRED && own.includes(name)) return null;
  const api = membersOf(library, API_MODULE);
  if (named(api, name)) return `Import it first: from ${API_MODULE} import ${name}`;
  if (named(library.modules, name)) return `Import it first: import ${name}`;
  if (isDirection(name)) return `A direction goes in quotes: "${name}".`;
  const known = [...own, ...[...api, ...library.builtins].map((one) => one.name)];
  // Whoever writes `turn` or `food` wants a variable, and not our class.
  const alike = known.filter((one) => /^[A-Z]/.test(name) || !/^[A-Z][a-z]/.test(one));
  return `${name} is not defined.${didYouMean(name, [...alike, "True", "False", "None"])}`;
}
