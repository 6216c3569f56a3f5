/** What the editor asks about code. A position is an offset into the text that came with it. */
import type { GuestKind } from "../../../../sandbox/guest.ts";

/** Declaration files by path, and which of them are `snakeyard/bot` and `snakeyard/twist`. */
export interface Typings {
  entries: Record<GuestKind, string>;
  files: Record<string, string>;
}

export interface Span {
  from: number;
  to: number;
}

export interface Insertion {
  from: number;
  insert: string;
}

export interface CodeProblem extends Span {
  /** An error stops the code when it is reached. With a warning it may well play. */
  severity: "error" | "warning";
  message: string;
}

export interface Suggestion {
  label: string;
  /** CodeMirror's name for its icon. */
  type: string;
  /** Higher comes first among equally good matches. */
  boost: number;
  /** The import that has to be added along with it. */
  needs?: Insertion;
}

export interface SymbolDocs {
  signature: string;
  /** Prose, with `code` in backticks. */
  text: string;
  examples: string[];
}

export interface Code {
  kind: GuestKind;
  text: string;
}

export interface CodeLanguageService {
  problems: (request: Code) => CodeProblem[] | Promise<CodeProblem[]>;
  suggestions: (request: Code & { at: number }) => Suggestion[];
  suggestionHelp: (request: Code & { at: number; label: string }) => SymbolDocs | null;
  hover: (request: Code & { at: number }) => (SymbolDocs & Span) | null;
}

/** Only a bot can leave the sandbox. */
export function importAdvice(kind: GuestKind, offered: string): string {
  const unless = kind === "bot" ? ", unless it is played in a terminal with --native" : "";
  return `A ${kind} can import only ${offered}${unless}.`;
}
