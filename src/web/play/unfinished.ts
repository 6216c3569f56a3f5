/**
 * The games that were left before their end. They are in `localStorage`, which a closing page can
 * still write to. Each has one owner, and resuming takes it over, so no two tabs can finish one.
 */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { fields, list, text, booleanSchema } from "../../util/schema.ts";
import { MAX_SNAKES } from "../../engine/types.ts";
import { resolveSetup, storeSetup } from "../../game/setup.ts";
import { durationMs, moveLetters } from "../../replays/replay.ts";
import { LOCAL_PREFIX, preference, refreshPreference, unwritten } from "../storage/preference.ts";
import { Match, type MatchPlan, type Past, peopleSeatsOf } from "./match.ts";
import { freshSeed } from "./plan.ts";
import { bestScore } from "./tally.ts";

export interface UnfinishedGame {
  /** A token of whoever may go on with it. */
  owner: string;
  /** Its start screen. */
  hash: string;
  /** When it was last played. */
  date: string;
  /** The people's scores are final: only the bots' moves are missing, if any are. */
  isSettled: boolean;
  plan: MatchPlan & { past: Past };
}

const words = text(1000);
const gameSchema = fields({
  owner: v.optional(words, freshSeed),
  hash: words,
  date: v.optional(words, () => new Date().toISOString()),
  isSettled: v.optional(booleanSchema, false),
  setup: v.unknown(),
  participants: list(
    fields({ name: words, bot: v.optional(words), source: v.optional(v.string()) }),
    1,
    MAX_SNAKES,
  ),
  unranked: v.optional(booleanSchema),
  daily: v.optional(words),
  attempt: v.optional(words),
  past: fields({
    moves: list(moveLetters, 1, MAX_SNAKES),
    durationMs,
    diedAtMs: v.optional(v.array(v.nullable(durationMs))),
  }),
});

const NAME = `${LOCAL_PREFIX}unfinished`;
const stored = preference(NAME, v.array(gameSchema), []);

/** The first release kept one game, under this name. */
export const LEGACY_UNFINISHED = "unfinished";
const legacy = preference(LEGACY_UNFINISHED, v.nullable(gameSchema), null);
if (legacy.value) {
  stored.value = [...stored.value, legacy.value];
  if (!unwritten.has(NAME)) legacy.value = null;
}

/** The latest first. */
export const unfinishedGames = computed(() =>
  stored.value.flatMap(({ owner, hash, date, isSettled, setup, ...plan }): UnfinishedGame[] => {
    try {
      return [{ owner, hash, date, isSettled, plan: { ...plan, setup: resolveSetup(setup) } }];
    } catch {
      // It was left by a Snakeyard with other modes or rules, which can still resume it.
      return [];
    }
  }),
);

/** The best of its people's scores. */
export function scoreSoFar({ plan }: UnfinishedGame): number {
  return bestScore(new Match(plan).scene.position, peopleSeatsOf(plan));
}

/** False once the game has been resumed, finished or given up by somebody else. */
export function isOwner(owner: string): boolean {
  refreshPreference(NAME);
  return stored.peek().some((game) => game.owner === owner);
}

function othersThan(owner: string): v.InferOutput<typeof gameSchema>[] {
  refreshPreference(NAME);
  return stored.peek().filter((game) => game.owner !== owner);
}

/** Takes the place of what `formerOwner` saved. */
export function saveUnfinished({ plan, ...game }: UnfinishedGame, formerOwner = game.owner): void {
  const { participants, past, setup } = plan;
  const entry = {
    ...plan,
    ...game,
    setup: storeSetup(setup),
    participants: [...participants],
    past: { ...past, moves: [...past.moves], diedAtMs: past.diedAtMs?.slice() },
  };
  stored.value = [entry, ...othersThan(formerOwner)];
}

export function dropUnfinished(owner: string): void {
  stored.value = othersThan(owner);
}

/** The game under a new owner, or null if somebody else has taken it meanwhile. */
export function claimUnfinished({ owner }: UnfinishedGame): UnfinishedGame | null {
  refreshPreference(NAME);
  const latest = unfinishedGames.peek().find((game) => game.owner === owner);
  if (!latest) return null;
  const claimed = { ...latest, owner: freshSeed() };
  saveUnfinished(claimed, owner);
  return claimed;
}
