/**
 * The games that were left before their end. They are in `localStorage`, which a closing page can
 * still write to. Each has one owner, and resuming takes it over, so no two tabs can finish one.
 */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { MAX_SNAKES } from "../../../../engine/types.ts";
import { storeSetup } from "../../../../game/resolved-setup.ts";
import { durationMsSchema, moveLettersSchema } from "../../../../replays/replay.ts";
import { booleanSchema, fields, list, text } from "../../../../util/schema.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import {
  LEGACY_UNFINISHED,
  LOCAL_PREFIX,
  preference,
  refreshPreference,
  unwritten,
} from "../../../lib/db/preference.ts";
import { bestScore } from "../../../lib/game-view/best-score.ts";
import { useAllModes } from "../../../lib/modes/use-all-modes.ts";
import { randomId } from "../../../lib/util/random-id.ts";
import { Match, type MatchPlan, peopleSeatsOf, type PlayedSoFar } from "./match.ts";

export interface UnfinishedGame {
  /** A token of whoever may go on with it. */
  owner: string;
  /** Its start screen. */
  hash: string;
  /** When it was last played. */
  date: string;
  /** The people's scores are final: only the bots' moves are missing, if any are. */
  isSettled: boolean;
  /** The best of its people's scores, where twists from files had a part in it. */
  score?: number;
  plan: MatchPlan & { past: PlayedSoFar };
}

const words = text(1000);
/** `bot` is a built-in bot's name, or the file of `source`. */
const playerSchema = fields({
  name: words,
  bot: v.optional(words),
  source: v.optional(v.string()),
});
type StoredPlayer = v.InferOutput<typeof playerSchema>;

function storePlayer({ name, bot }: PlayerSpec): StoredPlayer {
  return bot?.kind === "sandboxed"
    ? { name, bot: bot.file, source: bot.source }
    : { name, bot: bot?.name };
}

function restorePlayer({ name, bot, source }: StoredPlayer): PlayerSpec {
  if (bot === undefined) return { name };
  if (source === undefined) return { name, bot: { kind: "built-in", name: bot } };
  return { name, bot: { kind: "sandboxed", file: bot, source } };
}

const gameSchema = fields({
  owner: v.optional(words, randomId),
  // A link may hold whole twists.
  hash: v.string(),
  date: v.optional(words, () => new Date().toISOString()),
  isSettled: v.optional(booleanSchema, false),
  score: v.optional(v.number()),
  setup: v.unknown(),
  participants: list(playerSchema, 1, MAX_SNAKES),
  unranked: v.optional(booleanSchema),
  daily: v.optional(words),
  attempt: v.optional(words),
  past: fields({
    moves: list(moveLettersSchema, 1, MAX_SNAKES),
    durationMs: durationMsSchema,
    diedAtMs: v.optional(v.array(v.nullable(durationMsSchema))),
  }),
});

const NAME = `${LOCAL_PREFIX}unfinished`;
const stored = preference(NAME, v.array(gameSchema), []);

const legacy = preference(LEGACY_UNFINISHED, v.nullable(gameSchema), null);
if (legacy.value) {
  stored.value = [...stored.value, legacy.value];
  if (!unwritten.has(NAME)) legacy.value = null;
}

/** Their owners are known before the games themselves, which need every mode's code. */
export const unfinishedOwners = computed(() => stored.value.map(({ owner }) => owner));

/** The latest first. It is empty until the modes have been fetched. */
export const unfinishedGames = computed(() => {
  const modes = useAllModes(stored.value.length > 0);
  if (!modes || modes === "failed") return [];
  return stored.value.flatMap(
    ({ owner, hash, date, isSettled, score, setup, participants, ...rest }): UnfinishedGame[] => {
      try {
        const plan = {
          ...rest,
          setup: modes.resolveSetup(setup),
          players: participants.map(restorePlayer),
        };
        return [{ owner, hash, date, isSettled, score, plan }];
      } catch {
        // It was left by a Snakeyard with other modes or rules, which can still resume it.
        return [];
      }
    },
  );
});

/** The best of its people's scores. */
export function scoreSoFar({ plan, score }: UnfinishedGame): number {
  return score ?? bestScore(new Match(plan).scene.position, peopleSeatsOf(plan));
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

/** Takes the place of what `formerOwner` saved. Returns false if its twists don't fit. */
export function saveUnfinished(
  { plan, ...game }: UnfinishedGame,
  formerOwner = game.owner,
): boolean {
  const { players, past, setup, ...rest } = plan;
  const entry = {
    ...rest,
    ...game,
    setup: storeSetup(setup),
    participants: players.map(storePlayer),
    past: { ...past, moves: [...past.moves], diedAtMs: past.diedAtMs?.slice() },
  };
  const games = [entry, ...othersThan(formerOwner)];
  const before = stored.peek();
  stored.value = games;
  if (!unwritten.has(NAME) || !setup.twists?.files.length) return true;
  // Left in the list, their sources would keep every other game from being written too.
  stored.value = before;
  return false;
}

export function dropUnfinished(owner: string): void {
  stored.value = othersThan(owner);
}

/** The game under a new owner, or null if somebody else has taken it meanwhile. */
export function claimUnfinished({ owner }: UnfinishedGame): UnfinishedGame | null {
  refreshPreference(NAME);
  const latest = unfinishedGames.peek().find((game) => game.owner === owner);
  if (!latest) return null;
  const claimed = { ...latest, owner: randomId() };
  return saveUnfinished(claimed, owner) ? claimed : latest;
}
