/** What a twist did, in words and as marks on the board. */
import type { Mark } from "../../../../bot-api/answer.ts";
import type { Cell, GameEvent } from "../../../../engine/types.ts";
import type {
  ACTION_NAMES,
  TwistAction,
  TwistRecord,
} from "../../../../game/twists/twist-program.ts";
import { allOf, counted } from "../../../../util/text.ts";

type ActionName = (typeof ACTION_NAMES)[number];
type NameOf = (snake: number) => string;

const at = ({ x, y }: Cell): string => `(${x}, ${y})`;

/** Each takes an action's arguments as the engine has checked and recorded them. */
function wordsFor(who: NameOf): Record<ActionName, (...args: never[]) => string> {
  return {
    place: (kind: string, cell: Cell, { to, label }: { to?: Cell; label?: string } = {}) =>
      `Placed “${kind}” at ${at(cell)}` +
      (to ? `, leading to ${at(to)}` : "") +
      (label === undefined ? "" : `, labelled “${label}”`),
    remove: (cell: Cell) => `Removed what lay at ${at(cell)}`,
    grow: (snake: number, by: number) =>
      `${by < 0 ? "Shortened" : "Lengthened"} ${who(snake)} by ${Math.abs(by)}`,
    score: (snake: number, points: number) =>
      points < 0
        ? `Took ${counted(-points, "point")} from ${who(snake)}`
        : `Gave ${who(snake)} ${counted(points, "point")}`,
    steer: (snake: number, direction: string) => `Steered ${who(snake)} ${direction}`,
    teleport: (snake: number, cell: Cell) => `Teleported ${who(snake)} to ${at(cell)}`,
    reverse: (snake: number) => `Reversed ${who(snake)}`,
    kill: (snake: number, reason: string) => `Killed ${who(snake)}: “${reason}”`,
    setTickMs: (ms: number) => `Set a step to last ${ms} ms`,
    pause: (ms: number) => `Made the next step last ${ms} ms longer`,
    supplyFood: () => "Had the mode supply food",
    light: (radius: number | null) =>
      radius === null ? "Lit the whole board" : `Lit ${counted(radius, "cell")} round each head`,
    say: (text: string) => (text === "" ? "Took its message away" : `Said “${text}”`),
    end: (winners: number[]) =>
      `Ended the game, ${winners.length > 0 ? `won by ${allOf(winners.map(who))}` : "with no winner"}`,
  };
}

/** A snake without a name is an enemy of the mode's own. */
function namer(names: readonly string[]): NameOf {
  return (snake) => names[snake] ?? `snake ${snake}`;
}

export function describeAction([name, ...args]: TwistAction, names: readonly string[]): string {
  return wordsFor(namer(names))[name as ActionName](...(args as never[]));
}

/** Its snake, its item's kind and its cell. The caller shows its `type`, as code. */
export function describeEvent(event: GameEvent, names: readonly string[]): string {
  const kind = event.kind === undefined ? "" : ` “${event.kind}”`;
  return `${namer(names)(event.snake)}${kind && `,${kind}`} at ${at(event.at)}`;
}

const CELL_ARGUMENT: Partial<Record<string, number>> = { place: 2, remove: 1, teleport: 2 };

/** The cells that were acted on, each once. */
export function marksOf(records: readonly TwistRecord[]): Mark[] {
  const cells = records
    .flatMap(({ actions }) => actions)
    .flatMap((action) => {
      const index = CELL_ARGUMENT[action[0]];
      return index === undefined ? [] : [action[index] as Cell];
    });
  return [...new Map(cells.map((cell) => [at(cell), { ...cell, label: "" }])).values()];
}
