import type { Position } from "../engine/types.ts";
import { type Game, type RunningGame, startGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import { resolveSetup } from "../game/setup.ts";
import type { TwistLoader } from "../game/twists/twist-program.ts";
import { withTwistRecords, withTwistsLoaded } from "../game/twists/twisted-setup.ts";
import { InputError } from "../util/errors.ts";
import { isSameJson } from "../util/same-json.ts";
import { counted, quote } from "../util/text.ts";
import { isDailyChallenge } from "./is-daily-challenge.ts";
import { parseReplay } from "./read-replay.ts";
import { withoutLogs } from "./recording.ts";
import { movesAt, type Replay, stepsIn } from "./replay.ts";

/**
 * The positions of a recorded game, from turn 0 to the end.
 * @param replayJson The text of a replay file.
 * @throws An error that names the cause, if it is no replay, is damaged, or is from a newer version.
 */
export function replayPositions(replayJson: string): Iterable<Position> {
  if (typeof replayJson !== "string") {
    throw new InputError(`replayPositions takes a replay file's text, not ${quote(replayJson)}.`);
  }
  const replay = parseReplay(replayJson);
  const { moves } = replay;
  const start = startGame(recordedSetup(replay));
  return {
    *[Symbol.iterator](): Iterator<Position> {
      for (const game of playThrough(start.clone(), moves)) yield game.position();
    },
  };
}

/** The setup of a recorded game. Its twists from files do what they did, and run no code. */
export function recordedSetup({
  setup,
  twistRecords,
}: Pick<Replay, "setup" | "twistRecords">): ResolvedSetup {
  return withTwistRecords(resolveSetup(setup), twistRecords);
}

/** Yields the same game as it stands, and again after each step, until it or the moves end. */
export function* playThrough<Played extends Game>(
  game: Played,
  moves: readonly string[],
): Generator<Played> {
  yield game;
  for (let step = 0, steps = stepsIn(moves); step < steps && !game.over; step++) {
    game.step(movesAt(moves, step));
    yield game;
  }
}

export interface Verification {
  /** How the replay differs from what its moves give. None if it is valid. */
  problems: string[];
  /** The steps that were played. */
  turns: number;
  finalPosition: Position;
}

/**
 * Plays a replay again, and checks what it claims: that the game ends with the last move, and with
 * these scores. What twists from files did is taken on trust, so that none of their code runs.
 * @throws An `InputError` if its setup can't be played at all.
 */
export function verifyReplay(replay: Replay): Verification {
  return verifyWith(replay, recordedSetup(replay));
}

/** Like `verifyReplay`, but twists from files run again, and must do just what was recorded. */
export async function verifyReplayAndTwists(
  replay: Replay,
  load: TwistLoader,
): Promise<Verification> {
  const loaded = await withTwistsLoaded(resolveSetup(replay.setup), load).catch(
    (error: unknown) => {
      if (error instanceof InputError) return error;
      throw error;
    },
  );
  // A twist that was played did load, so such a replay is untrue, and not just unreadable.
  return loaded instanceof InputError
    ? { ...verifyReplay(replay), problems: [loaded.message] }
    : verifyWith(replay, loaded);
}

function verifyWith(replay: Replay, setup: ResolvedSetup): Verification {
  const game = startGame(setup);
  const turns = countOf(playThrough(game, replay.moves)) - 1;
  const finalPosition = game.position();

  const problems = twistProblems(replay, game);
  const recorded = counted(stepsIn(replay.moves), "move");
  if (!game.over) problems.push(`The game is not over after its ${recorded}.`);
  if (turns < stepsIn(replay.moves)) {
    problems.push(
      `The game is over after ${counted(turns, "turn")}, but the replay has ${recorded}.`,
    );
  }
  replay.players.forEach(({ name, score }, seat) => {
    const real = finalPosition.snakes[seat]?.score;
    if (real === undefined) problems.push(`${quote(name)} joins after the last move.`);
    else if (real !== score)
      problems.push(`${quote(name)} claims ${score}, but the moves score ${real}.`);
  });
  if (replay.daily !== undefined && !isDailyChallenge(replay.setup, replay.daily)) {
    problems.push(`The setup is not that of the daily challenge of ${replay.daily}.`);
  }
  return { problems, turns, finalPosition };
}

function twistProblems({ twistRecords = [], unranked }: Replay, game: RunningGame): string[] {
  const real = withoutLogs(game.twistRecords);
  for (let index = 0; index < Math.max(real.length, twistRecords.length); index++) {
    const pair = [real[index], twistRecords[index]];
    if (isSameJson(pair[0], pair[1])) continue;
    const turn = Math.min(...pair.map((record) => record?.turn ?? Infinity));
    return [`On turn ${turn}, the twists' actions differ from those that the replay records.`];
  }
  return game.twistFailure && !unranked ? ["A twist failed, but the replay is not unranked."] : [];
}

function countOf(items: Iterator<unknown>): number {
  let count = 0;
  while (!items.next().done) count++;
  return count;
}
