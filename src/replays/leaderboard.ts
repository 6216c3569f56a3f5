/** What makes a leaderboard. The server and the browser both go by this. */
import { withoutBotLimits } from "../game/bot-limits.ts";
import type { Options, ResolvedSetup } from "../game/resolved-setup.ts";
import { fingerprint } from "./fingerprint.ts";
import type { Replay } from "./replay.ts";

export const LEADERBOARD_SIZE = 100;

/** One line of a leaderboard. `id` is its game's. */
export interface ScoreRow {
  id: string;
  name: string;
  score: number;
  date: string;
  durationMs: number;
}

/** One player's result in one game. */
export interface Score extends ScoreRow {
  mode: string;
  /** The key of its leaderboard, or null if it is unranked. */
  board: string | null;
}

/** The same for all games that are the same contest: mode, rules, seats, options, levels, twists and day. */
export function boardKey(setup: ResolvedSetup, daily?: string): string {
  return fingerprint([...contestOf(withoutBotLimits(setup)), daily ?? null]);
}

/** The same for every copy of a game, whatever its date says. */
export function gameId(
  { players, moves, attempt, setup: stored }: Replay,
  setup: ResolvedSetup,
): string {
  const names = players.map(({ name }) => name);
  const game = [...contestOf(setup), setup.seed, stored.position ?? null, names, moves];
  return fingerprint(attempt === undefined ? game : [...game, attempt]);
}

function contestOf(setup: ResolvedSetup): unknown[] {
  const { mode, rules, players, levels, twists } = setup;
  return [mode.id, rules, players, changedOptions(setup), levels, ...(twists?.identity ?? [])];
}

/** Defaults are left out of a hash, so that it stays the same when a mode gains an option. */
export function changedOptions({
  mode,
  options,
}: Pick<ResolvedSetup, "mode" | "options">): Options {
  const changed = Object.entries(options).filter(
    ([name, value]) => value !== mode.options[name]?.default,
  );
  return Object.fromEntries(changed.sort(([a], [b]) => (a < b ? -1 : 1)));
}

/** A score for each seat. Only people are ranked, and not from a position of their choosing. */
export function gameScores(replay: Replay, resolved: ResolvedSetup): Score[] {
  const { date, setup } = replay;
  const id = gameId(replay, resolved);
  const isRanked = !replay.unranked && !setup.position;
  const board = isRanked ? boardKey(resolved, replay.daily) : null;
  return replay.players.map(({ name, kind, score, durationMs = replay.durationMs }) => ({
    id,
    name,
    score,
    date,
    durationMs,
    mode: setup.mode,
    board: kind === "human" ? board : null,
  }));
}

/** The higher score first, and of equal ones the earlier. */
export function bestFirst(a: ScoreRow, b: ScoreRow): number {
  return b.score - a.score || Date.parse(a.date) - Date.parse(b.date);
}
