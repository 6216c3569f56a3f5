/**
 * What `careful` makes of the items on a board. It goes by their shapes and by what they did when it
 * touched them, and never by a twist's id, so a copy of a twist is played as the twist itself is.
 */
import {
  type BoardItem,
  type Cell,
  type ItemShape,
  type Position,
  sameCell,
  type Turn,
} from "../bot-api/index.ts";
import { pushingCells } from "./crate-pushing.ts";
import { MineWatch } from "./mine-watch.ts";

type Verdict = "seek" | "shun" | "skirt" | "ignore";

/** These are never tried. */
const HARMFUL = /^(mushroom|skull|flame|mine)$/;
/** An arrow would turn the snake off its path, and a crate be pushed astray. */
const AWKWARD = /^(crate|arrow-.*)$/;
/** These are tried once, and then judged by what they did. */
const TEMPTING = /^(berry|flower|egg|star|gem|coin|heart|flag)$/;

export interface ItemPlan {
  /** The turn with all that is worth going for as its food. */
  readonly turn: Turn;
  /** Those of its food that are really items. */
  readonly treats: Position["food"];
  /** The cells to keep off while there is a choice. */
  readonly harmful: readonly Cell[];
  /** The cells that a path should go round, though they do as a way out. */
  readonly awkward: readonly Cell[];
}

export class ItemSense {
  readonly mines = new MineWatch();
  private readonly verdicts = new Map<string, Verdict>();
  private last: { you: Turn["you"]; items: readonly BoardItem[] } | undefined;
  /** Steps in which the snake grew, less those in which it did not. */
  private growth = 0;

  /** Call it once for each turn. */
  plan(turn: Turn): ItemPlan {
    const { board, twists, you } = turn;
    if (!board || !twists) return { turn, treats: [], harmful: [], awkward: [] };
    this.learn(you, board.items);
    const shapes = new Map(twists.flatMap(({ items }) => Object.entries(items)));
    const shapeOf = ({ kind }: BoardItem): ItemShape | undefined => shapes.get(kind)?.shape;
    const loose = board.items.filter(({ solid }) => !solid);
    const judged = (verdict: Verdict): Cell[] =>
      loose.filter((item) => this.verdictOn(item.kind, shapeOf(item)) === verdict);
    const shaped = (shape: ItemShape): Cell[] => loose.filter((item) => shapeOf(item) === shape);

    this.mines.update(
      turn,
      board.items.filter((item) => shapeOf(item) === "mine"),
    );
    const marked = shaped("ring").filter((cell) => this.mines.threatens(turn, cell));

    const pushes = pushingCells(turn, shaped("crate"), shaped("target"));
    const isNoPush = (cell: Cell): boolean => !pushes.some((push) => sameCell(push, cell));
    const treats: Position["food"] = [...judged("seek"), ...pushes].map(({ x, y }) => ({
      x,
      y,
      kind: "apple",
      points: 1,
    }));
    // Where tails never move, room is worth more than any meal.
    const food = this.growth > 1 ? [] : [...board.food, ...treats];
    return {
      turn: { ...turn, board: { ...board, food } },
      treats,
      harmful: judged("shun").filter(isNoPush),
      awkward: [...judged("skirt").filter(isNoPush), ...marked],
    };
  }

  private verdictOn(kind: string, shape = ""): Verdict {
    if (shape === "key") return "seek";
    if (HARMFUL.test(shape)) return "shun";
    if (AWKWARD.test(shape)) return "skirt";
    return this.verdicts.get(kind) ?? (TEMPTING.test(shape) ? "seek" : "ignore");
  }

  private learn(you: Turn["you"], items: readonly BoardItem[]): void {
    const { last } = this;
    this.last = { you, items };
    if (!last) return;
    const grown = you.length - last.you.length;
    const gained = you.score - last.you.score;
    this.growth += grown > 0 ? 1 : -1;
    const touched = last.items.find((item) => sameCell(item, you.head));
    if (!touched) return;
    // A point or a segment may have come with the clock, so only what is gone gets the credit.
    const isGone = !items.some((item) => item.kind === touched.kind && sameCell(item, touched));
    const change = gained || grown;
    if (change < 0) this.verdicts.set(touched.kind, "shun");
    else this.verdicts.set(touched.kind, change > 0 && isGone ? "seek" : "ignore");
  }
}
