/** From our turns to Battlesnake's request bodies, and back. */
import type { Cell, Snake, Turn } from "../engine/types.ts";
import type { Setup } from "../game/setup.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { isRecord } from "../util/schema.ts";
import { readRequest } from "./read-request.ts";
import { SeatTracker } from "./seat-tracker.ts";
import {
  type Customizations,
  DEFAULT_TIMEOUT_MS,
  type GameRequest,
  type WireGame,
  type WireSnake,
} from "./wire.ts";

/** What the protocol tells of a snake, and the rules don't know. */
export interface SnakeDetails {
  readonly latencyMs?: number;
  readonly shout?: string;
  readonly customizations?: Partial<Customizations>;
}

export interface RequestDetails {
  readonly gameId: string;
  /** By seat. */
  readonly names: readonly string[];
  readonly timeoutMs?: number;
  /** By seat. */
  readonly snakes?: readonly SnakeDetails[];
}

const cellOf = ({ x, y }: Cell): Cell => ({ x, y });

/** Why the protocol can't tell a bot of this turn, or null if it can. */
export function whyNoRequest({ mode, options, board, twists }: Turn): string | null {
  if (!board || options.ruleset === undefined) {
    return `The Battlesnake protocol can't express the rules of the mode ${mode}. Choose the mode battlesnake.`;
  }
  if (twists) return "The Battlesnake protocol can't express twists, or their items.";
  if (board.walls.length + board.portals.length > 0) {
    return "The Battlesnake protocol can't express walls or portals. Choose a board without them.";
  }
  return null;
}

/**
 * The body that a seat's server is sent at this turn.
 * @throws An `InputError` if the protocol can't express the game at all.
 */
export function requestOf(turn: Turn, details: RequestDetails): GameRequest {
  const { board, width, height } = turn;
  const refusal = whyNoRequest(turn);
  if (refusal !== null || !board) throw new InputError(refusal ?? "");
  const snakes = board.snakes.map((snake, seat) => wireSnake(snake, seat, details));
  return {
    game: wireGame(turn, details),
    turn: turn.turn,
    board: {
      height,
      width,
      snakes: snakes.filter((_, seat) => itemAt(board.snakes, seat).alive),
      food: board.food.map(cellOf),
      hazards: board.hazards.map(cellOf),
    },
    you: itemAt(snakes, turn.you.seat),
  };
}

function wireGame({ options }: Turn, { gameId, timeoutMs }: RequestDetails): WireGame {
  const settings = {
    foodSpawnChance: options.foodSpawnChance,
    minimumFood: options.minimumFood,
    hazardDamagePerTurn: options.hazardDamagePerTurn,
    hazardMap: "",
    hazardMapAuthor: "",
    royale: { shrinkEveryNTurns: options.shrinkEveryNTurns },
    squad: {
      allowBodyCollisions: false,
      sharedElimination: false,
      sharedHealth: false,
      sharedLength: false,
    },
  };
  return {
    id: gameId,
    ruleset: { name: String(options.ruleset), version: "cli", settings },
    map: String(options.map),
    timeout: timeoutMs ?? DEFAULT_TIMEOUT_MS,
    source: "custom",
  };
}

function wireSnake({ body, health }: Snake, seat: number, details: RequestDetails): WireSnake {
  const { latencyMs = 0, shout = "", customizations = {} } = details.snakes?.[seat] ?? {};
  const { color = "", head = "", tail = "" } = customizations;
  return {
    id: `${details.gameId}-${seat}`,
    name: details.names[seat] ?? `Snake ${seat + 1}`,
    latency: String(latencyMs),
    health: health ?? 0,
    body: body.map(cellOf),
    head: cellOf(itemAt(body, 0)),
    length: body.length,
    shout,
    squad: "",
    customizations: { color, head, tail },
  };
}

/** Whether data is meant as a request body, sound or not, and not as one of our positions. */
export function isRequest(data: unknown): boolean {
  return isRecord(data) && ("board" in data || "you" in data);
}

/**
 * A game that starts from a request body. Seats follow `board.snakes`, and `seat` is that of `you`.
 * A body has no seed, so the setup's is 0.
 * @throws An `InputError` that names the faulty field.
 */
export function setupOfRequest(body: unknown): { setup: Setup; seat: number; names: string[] } {
  const tracker = new SeatTracker();
  const { setup, seat } = tracker.update(readRequest(body));
  return { setup, seat, names: tracker.names };
}
