/** Keeps a head out of the blasts of mines, which it times by the counts that they show. */
import {
  type BoardItem,
  type Cell,
  type Direction,
  distance,
  safeMoves,
  type Turn,
} from "../bot-api/index.ts";
import { after, hasWayOut } from "./lookahead.ts";

/** As the built-in mines have them. */
const REACH = 2;
const STEPS_PER_COUNT = 3;
/** It looks for a way past a blast from so many steps before. */
const HORIZON = 6;

interface Blast extends Cell {
  readonly turn: number;
}

export class MineWatch {
  private blasts: Blast[] = [];

  /** A mine that has left the view is still counted down. */
  update({ turn }: Turn, mines: readonly BoardItem[]): void {
    const seen = mines.map(({ x, y, label }) => ({
      x,
      y,
      turn: turn - (turn % STEPS_PER_COUNT) + STEPS_PER_COUNT * Number(label),
    }));
    const unseen = this.blasts.filter((known) => seen.every((one) => distance(one, known) > 0));
    this.blasts = [...seen, ...unseen].filter((blast) => blast.turn > turn);
  }

  /** Whether a cell is within the reach of a mine that is about to go off. */
  threatens({ turn }: Turn, cell: Cell): boolean {
    return this.blasts.some(
      (blast) => blast.turn - turn <= HORIZON && distance(blast, cell) <= REACH,
    );
  }

  /** Those of the wanted moves that can dodge every blast, or else any other moves that can. */
  dodging(turn: Turn, wanted: Direction[]): Direction[] {
    const near = this.blasts.filter((blast) => {
      const steps = blast.turn - turn.turn;
      return steps <= HORIZON && distance(blast, turn.you.head) <= steps + REACH;
    });
    if (near.length === 0) return wanted;
    const dodges = safeMoves(turn).filter((move) => canDodge(turn, move, near));
    const both = wanted.filter((move) => dodges.includes(move));
    return [both, dodges].find((moves) => moves.length > 0) ?? wanted;
  }
}

function canDodge(before: Turn, move: Direction, blasts: readonly Blast[]): boolean {
  const turn = { ...after(before, [move]), turn: before.turn + 1 };
  const isHit = (blast: Blast): boolean =>
    blast.turn === turn.turn && distance(blast, turn.you.head) <= REACH;
  if (blasts.some(isHit)) return false;
  if (blasts.every((blast) => blast.turn <= turn.turn)) return hasWayOut(turn);
  return safeMoves(turn).some((next) => canDodge(turn, next, blasts));
}
