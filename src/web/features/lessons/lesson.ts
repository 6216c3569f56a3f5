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

export interface Lesson {
  readonly id: string;
  readonly title: string;
  /** Paragraphs, with `code` in backticks. One that starts with three backticks is a code block. */
  readonly text: readonly string[];
  readonly hint: string;
  /** `target` and `gamesNeeded`, in words. */
  readonly goal: string;
  /** The code to start from. */
  readonly start: string;
  readonly setup: { readonly mode: string; readonly options: Record<string, unknown> };
  /** Built-in bots, in the seats after the pupil's. */
  readonly opponents: readonly string[];
  readonly seeds: readonly number[];
  readonly target: LessonTarget;
  /** Fewer than all where luck plays a part, so that any sound answer passes. */
  readonly gamesNeeded: number;
}

interface CheckSpec {
  /** What to do in a game, as the start of a sentence. */
  task: string;
  target: LessonTarget;
  gamesNeeded: number;
  games: number;
}

/** The fields of a lesson that say how it is checked. */
export function checkedBy({
  task,
  target,
  gamesNeeded,
  games,
}: CheckSpec): Pick<Lesson, "goal" | "seeds" | "target" | "gamesNeeded"> {
  const howOften = gamesNeeded === games ? `all ${games}` : `${gamesNeeded} of ${games}`;
  const seeds = Array.from({ length: games }, (_, index) => index + 1);
  return { goal: `${task}, in ${howOften} games.`, seeds, target, gamesNeeded };
}

export function codeBlock(...lines: string[]): string {
  return ["```js", ...lines, "```"].join("\n");
}
