/** What the editor asks about a bot's code. A place is an offset into the text that came with it. */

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

export interface Problem extends Span {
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

export interface Explanation {
  signature: string;
  /** Prose, with `code` in backticks. */
  text: string;
  examples: string[];
}

export interface Questions {
  problems: { asks: { text: string }; gets: Problem[] };
  suggestions: { asks: { text: string; at: number }; gets: Suggestion[] };
  suggestionHelp: { asks: { text: string; at: number; label: string }; gets: Explanation | null };
  hover: { asks: { text: string; at: number }; gets: (Explanation & Span) | null };
}

export type Topic = keyof Questions;

export type Adviser = { [T in Topic]: (asks: Questions[T]["asks"]) => Questions[T]["gets"] };

export interface Request<T extends Topic = Topic> {
  id: number;
  topic: T;
  asks: Questions[T]["asks"];
}

/** The worker says "ready" once, and then replies to each request. */
export type Reply = "ready" | { id: number; gets: Questions[Topic]["gets"] | null };
