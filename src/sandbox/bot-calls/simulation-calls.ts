/** `simulate`, and the methods of the `Game` that it gives. The host holds each game for the bot. */
import { DIRECTIONS, MAX_SNAKES } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import { checkTurn } from "../../game/check-turn.ts";
import { gameFromTurn } from "../../game/from-turn.ts";
import type { Game } from "../../game/game.ts";
import { hostCall, type HostContext } from "../host-call.ts";
import { HostResource } from "../host-resource.ts";
import { PRICES } from "../prices.ts";
import { list, PRIMITIVE, resource, word } from "../shape.ts";
import { SIMULATED_TURN } from "./turn-shapes.ts";

export interface SimulationState {
  /** What the bot's simulations take of its memory. */
  simulationBytes: number;
  /** The mode, rules and options of the last one, as JSON. */
  simulatedRules?: string;
}

type Context = HostContext<SimulationState>;

/** About what the parts of a game take in the host. */
const BYTES = { game: 600, snake: 300, gridCell: 8, segment: 8, boardCell: 12, thing: 40 };

/**
 * Beyond this, a clone costs about what an interpreted one would. Otherwise a search that keeps its
 * clones, and stops by `budgetLeft`, would run out of memory before it ran out of work.
 */
const CHEAP_BYTES = 3 * 1024 * 1024;

/** A piece of the bot's memory, which is freed when the last simulation that uses it has gone. */
class Reservation {
  readonly bytes: number;
  private readonly state: SimulationState;
  private readonly free: () => void;
  private users = 1;

  constructor({ state, meter }: Context, bytes: number) {
    this.bytes = bytes;
    this.state = state;
    this.free = meter.reserve(bytes);
    state.simulationBytes += bytes;
  }

  share(): this {
    this.users++;
    return this;
  }

  release(): void {
    if (--this.users > 0) return;
    this.state.simulationBytes -= this.bytes;
    this.free();
  }
}

class Simulation extends HostResource {
  readonly game: Game;
  /** For what each clone copies. */
  readonly own: Reservation;
  /** For the board, which clones share. */
  readonly shared: Reservation;

  constructor(game: Game, own: Reservation, shared: Reservation) {
    super();
    this.game = game;
    this.own = own;
    this.shared = shared;
  }

  release(): void {
    this.own.release();
    this.shared.release();
  }
}

const SIMULATION = resource(Simulation);
const MOVES = list(word(DIRECTIONS, null), MAX_SNAKES);

export const SIMULATION_CALLS = {
  /** Null where the board is hidden. */
  simulate: hostCall(PRICES.call, [SIMULATED_TURN], (context: Context, turn) => {
    if (!turn.board) return null;
    const { snakes, walls, hazards, boosts, food, portals, items } = turn.board;
    const segments = totalLength(snakes.map(({ body }) => body));
    const things = totalLength([walls, hazards, boosts, food, portals, items]);
    countWork((PRICES.simulation + PRICES.checkedCell * (segments + things)) / PRICES.work);

    const checked = checkTurn(turn);
    const rules = JSON.stringify([checked.mode, checked.rules, checked.options]);
    if (rules !== (context.state.simulatedRules ?? rules)) context.meter.spend(PRICES.changedRules);
    context.state.simulatedRules = rules;
    const game = gameFromTurn(checked, checked.board, turn.turn);
    const { width = checked.width, height = checked.height } = checked.board;
    const own =
      BYTES.game +
      BYTES.snake * snakes.length +
      BYTES.segment * (segments + totalLength([boosts, food, items])) +
      BYTES.gridCell * (width + 2) * (height + 2);
    const shared = BYTES.boardCell * width * height + BYTES.thing * things;
    const handle = new Simulation(
      game,
      new Reservation(context, own),
      new Reservation(context, shared),
    );
    return { handle, turn: game.turn, over: game.over };
  }),

  clone: hostCall(PRICES.clone, [SIMULATION], (context: Context, { game, own, shared }) => {
    if (context.state.simulationBytes > CHEAP_BYTES) {
      context.meter.spend(PRICES.retainedClone + Math.ceil(PRICES.retainedByte * own.bytes));
    }
    return new Simulation(game.clone(), new Reservation(context, own.bytes), shared.share());
  }),

  /** Returns whether the game is over. */
  step: hostCall(PRICES.step, [SIMULATION, MOVES], (_context: Context, { game }, moves) => {
    game.step(moves);
    return game.over;
  }),

  /** Returns a bit for each of `DIRECTIONS`, which is much cheaper to hand over than a list. */
  safeMovesOf: hostCall(PRICES.call, [SIMULATION, PRIMITIVE], (_context: Context, { game }, seat) =>
    game.safeMoves(asSeat(seat)).reduce((bits, move) => bits | (1 << DIRECTIONS.indexOf(move)), 0),
  ),

  /** The turn's options are null, as in the hook `move`. */
  observe: hostCall(
    PRICES.observe,
    [SIMULATION, PRIMITIVE],
    (_context: Context, { game }, seat) => ({
      ...game.observe(asSeat(seat)),
      options: null,
    }),
  ),

  events: hostCall(PRICES.events, [SIMULATION], (_context: Context, { game }) => game.events()),
  position: hostCall(PRICES.position, [SIMULATION], (_context: Context, { game }) =>
    game.position(),
  ),
  save: hostCall(PRICES.save, [SIMULATION], (_context: Context, { game }) => game.save()),
};

function totalLength(lists: (readonly unknown[] | undefined)[]): number {
  return lists.reduce((sum, items) => sum + (items?.length ?? 0), 0);
}

/** A game refuses a seat that its list of players lacks, but would find "length" or "map" there. */
function asSeat(seat: unknown): number {
  return typeof seat === "string" && seat in [] ? NaN : (seat as number);
}
