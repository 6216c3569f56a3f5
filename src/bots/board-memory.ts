import {
  type BoardItem,
  type Cell,
  type Direction,
  nextCell,
  type Position,
  type Turn,
} from "../bot-api/index.ts";
import { STEP_OFFSETS } from "./offsets.ts";

/** After so many turns, a cell is as worth a look as one that was never seen. */
const STALE_TURNS = 200;
/** A solid item that is out of sight may have gone after so many turns. */
const OBSTACLE_TURNS = 50;
/** How far ahead a move's novelty is judged, in cells. */
const HORIZON = 8;

/** What a snake has learnt of a hidden board from its view. */
export class BoardMemory {
  private readonly lastSeen = new Map<number, number>();
  private readonly walls = new Map<number, Cell>();
  private readonly items = new Map<number, BoardItem>();
  private readonly portals: Position["portals"] = [];
  private readonly food = new Map<number, Position["food"][number]>();

  /** Records the view, and gives the turn a board that holds all that is remembered. */
  recall(turn: Turn): Turn {
    const { width, height, view } = turn;
    const bites: Position["food"] = [];
    for (const { x, y, kind } of view.cells) {
      const key = keyOf(turn, x, y);
      if (key === null) continue;
      if (kind === "portal" && !this.lastSeen.has(key)) this.portals.push({ x, y, kind: "random" });
      // Under a twist, walls come and go.
      if (kind === "wall" || kind === "hazard") this.walls.set(key, { x, y });
      else this.walls.delete(key);
      this.lastSeen.set(key, turn.turn);
      if (kind === "food") this.food.set(key, { x, y, kind: "apple", points: 1 });
      else this.food.delete(key);
      // A bite is worth as much as a point, but snakes move, so it is no use remembering them.
      if (kind === "snake") bites.push({ x, y, kind: "apple", points: 1 });
    }
    const board: Position = {
      turn: turn.turn,
      width,
      height,
      tickMs: 0,
      elapsedMs: 0,
      over: false,
      winners: [],
      snakes: [],
      food: [...this.food.values(), ...bites],
      boosts: [],
      walls: [...this.walls.values()],
      hazards: [],
      portals: this.portals,
      items: this.recallItems(turn),
      level: null,
    };
    return { ...turn, board };
  }

  private recallItems(turn: Turn): BoardItem[] {
    if (!turn.view.items) return [];
    for (const [key, { solid, label }] of this.items) {
      const age = turn.turn - (this.lastSeen.get(key) ?? -Infinity);
      // A label may be a count, which is wrong as soon as it is out of sight.
      const isStale = label !== undefined || age > (solid ? OBSTACLE_TURNS : STALE_TURNS);
      if (age === 0 || isStale) this.items.delete(key);
    }
    for (const item of turn.view.items) this.items.set(item.y * turn.width + item.x, item);
    return [...this.items.values()];
  }

  /** How much there is to learn in a direction: how long ago its cells were last seen. */
  novelty(turn: Turn, move: Direction): number {
    const from = nextCell(turn, move);
    const { x: forwardX, y: forwardY } = STEP_OFFSETS[move];
    const reach = (turn.view.width - 1) / 2;
    let novelty = 0;
    for (let ahead = 0; ahead <= HORIZON; ahead++) {
      for (let aside = -reach; aside <= reach; aside++) {
        const x = from.x + ahead * forwardX + aside * forwardY;
        const y = from.y + ahead * forwardY + aside * forwardX;
        const key = keyOf(turn, x, y);
        if (key === null) continue;
        novelty += Math.min(STALE_TURNS, turn.turn - (this.lastSeen.get(key) ?? -Infinity));
      }
    }
    return novelty;
  }
}

/** Null off the board. */
function keyOf({ width, height }: Turn, x: number, y: number): number | null {
  return x >= 0 && y >= 0 && x < width && y < height ? y * width + x : null;
}
