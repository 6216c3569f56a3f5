/** What the editor asks about a bot's code. A position is an offset into the text that came with it. */

/** Declaration files by path, and which of them is `snakeyard/bot`. */
export interface Typings {
  entry: string;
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
  /** An error stops the bot when it is reached. With a warning it may well play. */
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

export interface BotLanguageService {
  problems: (request: { text: string }) => CodeProblem[] | Promise<CodeProblem[]>;
  suggestions: (request: { text: string; at: number }) => Suggestion[];
  suggestionHelp: (request: { text: string; at: number; label: string }) => SymbolDocs | null;
  hover: (request: { text: string; at: number }) => (SymbolDocs & Span) | null;
}
