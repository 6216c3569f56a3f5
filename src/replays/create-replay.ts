import * as v from "valibot";
import { type Direction, DIRECTIONS, MAX_SNAKES } from "../engine/types.ts";
import { countSeats, type ResolvedSetup, storeSetup } from "../game/resolved-setup.ts";
import { resolveSetup, type Setup } from "../game/setup.ts";
import { isTwistFile } from "../game/twists/twist-program.ts";
import { MAX_TURNS } from "../rules/endings.ts";
import { InputError } from "../util/errors.ts";
import { listOf } from "../util/lists.ts";
import { check, list, oneOf } from "../util/schema.ts";
import { quote } from "../util/text.ts";
import { Recording } from "./recording.ts";

const stepsSchema = list(list(v.nullish(oneOf(DIRECTIONS), null), 0, MAX_SNAKES), 0, MAX_TURNS);

/**
 * The text of a replay file, for `snakeyard view`, `analyse` and `verify`. Only a game that was
 * played to its end verifies. A latecomer whose turn never came is left out.
 * @param moves For each step, what was given to `Game.step`.
 * @param names By seat.
 * @throws An error that names the cause, if the setup or a move is faulty, or the game ends sooner.
 * A twist that is a module is refused, since its code can't be stored.
 */
export function createReplay<ModeName extends string>(
  setup: Setup<ModeName>,
  moves: readonly (readonly (Direction | null)[])[],
  names: readonly string[] = [],
): string {
  const resolved = resolveSetup(setup);
  refuseModules(resolved);
  const recording = new Recording(resolved);
  const given = check(list(v.string("text"), 0, countSeats(resolved)), names, "names");
  check(stepsSchema, moves, "moves").forEach((step, index) => {
    if (recording.game.over) {
      throw new InputError(`The game is over after ${index} steps, but moves has ${moves.length}.`);
    }
    recording.step(step);
  });
  const seats = recording.game.state.players.length;
  const latecomers = resolved.latecomers?.slice(0, seats - resolved.players);
  const replay = recording.toReplay({
    date: new Date().toISOString(),
    durationMs: recording.game.position().elapsedMs,
    players: listOf(seats, (seat) => ({ name: given[seat] ?? `Snake ${seat + 1}`, kind: "bot" })),
  });
  return JSON.stringify({
    ...replay,
    setup: storeSetup({ ...resolved, latecomers }),
    moves: replay.moves.slice(0, seats),
  });
}

function refuseModules({ twists }: ResolvedSetup): void {
  const module = twists?.stored.find((twist) => typeof twist !== "string" && !isTwistFile(twist));
  if (typeof module !== "object") return;
  throw new InputError(
    `The twist ${quote(module.name)} is a module, and a replay can't hold its code. List only the ids of built-in twists.`,
  );
}
