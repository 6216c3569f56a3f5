import type { Language } from "../../../sandbox/languages.ts";

/** What the bot has to do in one game. A game with a fault never counts. */
export interface LessonTarget {
  readonly survives?: true;
  /** The fewest different cells that its head must visit, since spinning on the spot survives too. */
  readonly cells?: number;
  /** The least score. */
  readonly score?: number;
  /** It must be the only winner. */
  readonly wins?: true;
}

/** The part of a lesson that differs by language. */
export interface LessonCode {
  /** Paragraphs, with `code` in backticks. One that starts with three backticks is a code block. */
  readonly text: readonly string[];
  readonly hint: string;
  /** The code to start from. */
  readonly starter: string;
}

/** What a pupil reads and starts from, in a lesson on bots or on twists. */
export interface LessonText {
  readonly id: string;
  readonly title: string;
  readonly code: Readonly<Record<Language, LessonCode>>;
  readonly setup: { readonly mode: string; readonly options: Record<string, unknown> };
  /** Fewer than all where luck plays a part, so that any sound answer passes. */
  readonly gamesNeeded: number;
  /** Their seeds count from 1. */
  readonly games: number;
}

export interface Lesson extends LessonText {
  /** Built-in bots, in the seats after the pupil's. */
  readonly opponents: readonly string[];
  /** `target` in words, as the start of a sentence. */
  readonly task: string;
  readonly target: LessonTarget;
}

export function goalOf({ task, gamesNeeded, games }: Lesson): string {
  return `${task}, in ${gamesNeeded === games ? "all" : `${gamesNeeded} of`} ${games} games.`;
}

export function codeBlock(...lines: string[]): string {
  return ["```", ...lines, "```"].join("\n");
}
