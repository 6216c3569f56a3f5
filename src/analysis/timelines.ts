/** One way into the turns of a replay, and of a game from Battlesnake. */
import { type GameFile, isReplay } from "../battlesnake/game-file.ts";
import type { ImportedGame } from "../battlesnake/imported-game.ts";
import { ImportedTimeline } from "../battlesnake/imported-timeline.ts";
import type { RunningGame } from "../game/game.ts";
import { firstTurnOf, type PastGame } from "../replays/past-game.ts";
import { type RecordedMoves, ReplayTimeline } from "../replays/replay-timeline.ts";
import { InputError } from "../util/errors.ts";
import { anyOf, quote } from "../util/text.ts";

/** A past game as plain data. */
export type GameRecord = RecordedMoves | ImportedGame;

export type AnyTimeline = ReplayTimeline | ImportedTimeline;

export function timelineOf(record: GameRecord): AnyTimeline {
  return "moves" in record ? new ReplayTimeline(record) : new ImportedTimeline(record);
}

export function namesIn(file: GameFile): string[] {
  return isReplay(file) ? file.players.map(({ name }) => name) : file.names;
}

export function warningsIn(file: GameFile): string[] {
  return isReplay(file) ? [] : file.warnings;
}

/** The seat that a file was saved for, if it says. */
export function ownSeatIn(file: GameFile): number | undefined {
  return isReplay(file) ? undefined : file.you;
}

/** The seats of the snakes with a name, or failing that with the name in another case. */
export function findSeatsNamed(names: readonly string[], wanted: string): number[] {
  const fold = (name: string): string => (names.includes(wanted) ? name : name.toLowerCase());
  return names.flatMap((name, seat) => (fold(name) === fold(wanted) ? [seat] : []));
}

/** @throws An `InputError` that lists the names, if `findSeatsNamed` finds none. */
export function seatsNamed(names: readonly string[], wanted: string): number[] {
  const seats = findSeatsNamed(names, wanted);
  if (seats.length > 0) return seats;
  throw new InputError(
    `This game has no snake ${quote(wanted)}. Choose ${anyOf(names.map(quote))}.`,
  );
}

/** Null if the file lacks that turn. It is counted from the start. */
export function knownGameAt(past: PastGame, turn: number): RunningGame | null {
  const game = past.gameAt(turn);
  return game.turn === firstTurnOf(past) + turn ? game : null;
}

/**
 * @param turn By the game's own numbers.
 * @throws An `InputError` if the file lacks it.
 */
export function gameOnTurn(past: PastGame, turn: number): RunningGame {
  const first = firstTurnOf(past);
  const isWithin = Number.isInteger(turn) && turn >= first && turn <= first + past.turns;
  const game = isWithin ? knownGameAt(past, turn - first) : null;
  if (game) return game;
  if (isWithin) throw new InputError(`Turn ${turn} is one of those that are not in the file.`);
  const held = past.turns === 0 ? `only turn ${first}` : `turns ${first} to ${first + past.turns}`;
  throw new InputError(`There is no turn ${turn}: it has ${held}.`);
}
