/** The guest's side of `simulate`. Each game is in the host, for as long as its handle lives. */
import { type Direction, DIRECTIONS, type Turn } from "../../../engine/types.ts";
import type { Game } from "../../../game/game.ts";
import { InputError } from "../../../util/errors.ts";
import { listOf } from "../../../util/lists.ts";
import { quote } from "../../../util/text.ts";
import type { SIMULATION_CALLS } from "../../bot-calls/simulation-calls.ts";
import type { HostFunctions } from "../../host-call.ts";
import type { CurrentGame } from "./map-helpers.ts";

const DIRECTIONS_BY_BITS = listOf(1 << DIRECTIONS.length, (bits) =>
  Object.freeze(DIRECTIONS.filter((_, index) => bits & (1 << index))),
);

export function createSimulate(
  host: HostFunctions<typeof SIMULATION_CALLS>,
  current: Readonly<CurrentGame>,
): (turn: Turn) => Game | null {
  class RemoteGame implements Game {
    declare private readonly handle: object;
    declare private readonly options: Turn["options"];
    // Searches ask for these two all the time, so they are kept on this side.
    declare private steps: number;
    declare private isOver: boolean;

    constructor(handle: object, options: Turn["options"], steps: number, isOver: boolean) {
      this.handle = handle;
      this.options = options;
      this.steps = steps;
      this.isOver = isOver;
    }

    get turn(): number {
      return this.steps;
    }

    get over(): boolean {
      return this.isOver;
    }

    step(moves: unknown): void {
      if (!Array.isArray(moves)) {
        throw new InputError(`step takes a list with a move for each seat, not ${quote(moves)}.`);
      }
      if (this.isOver) return;
      this.isOver = host.step(this.handle, moves);
      this.steps++;
    }

    events(): ReturnType<Game["events"]> {
      return host.events(this.handle);
    }

    safeMoves(seat: number): readonly Direction[] {
      return DIRECTIONS_BY_BITS[host.safeMovesOf(this.handle, seat)] ?? [];
    }

    position(): ReturnType<Game["position"]> {
      return host.position(this.handle);
    }

    observe(seat: number): Turn {
      return Object.assign(host.observe(this.handle, seat), { options: this.options });
    }

    clone(): Game {
      return new RemoteGame(host.clone(this.handle), this.options, this.steps, this.isOver);
    }

    save(): ReturnType<Game["save"]> {
      return host.save(this.handle);
    }
  }

  return (turn) => {
    // Elsewhere, looking at the board would make all of it cross.
    if (current.setting?.hidesBoard && !turn.board) return null;
    const game = host.simulate(turn);
    return game && new RemoteGame(game.handle, turn.options, game.turn, game.over);
  };
}
