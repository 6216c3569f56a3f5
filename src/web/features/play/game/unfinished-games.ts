/**
 * The games that were left before their end. They are in `localStorage`, which a closing page can
 * still write to. Each has one owner, and resuming takes it over, so no two tabs can finish one.
 */
import { computed } from "@preact/signals";
import * as v from "valibot";
import { storeSetup } from "../../../../game/resolved-setup.ts";
import { isRecord, predicateSchema } from "../../../../util/schema.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import {
  LEGACY_UNFINISHED,
  LOCAL_PREFIX,
  preference,
  refreshPreference,
  unwritten,
} from "../../../lib/db/preference.ts";
import { bestScore } from "../../../lib/game-view/best-score.ts";
import { randomId } from "../../../lib/util/random-id.ts";
import { useOtherModes } from "../use-other-modes.ts";
import { Match, peopleSeatsOf } from "./match.ts";
import type { StoredPlayer, UnfinishedGame } from "./read-unfinished.ts";

export type { UnfinishedGame };

interface StoredEntry {
  owner: string;
}

function storePlayer({ name, bot }: PlayerSpec): StoredPlayer {
  return bot?.kind === "sandboxed"
    ? { name, bot: bot.file, source: bot.source }
    : { name, bot: bot?.name };
}

const NAME = `${LOCAL_PREFIX}unfinished`;
/** `readUnfinished` checks the rest of an entry. */
const entrySchema = predicateSchema<StoredEntry>(
  "a game",
  (value) => isRecord(value) && typeof value.owner === "string",
);
const stored = preference(NAME, v.array(entrySchema), []);

const legacy = preference(
  LEGACY_UNFINISHED,
  predicateSchema<object | null>("a game", isRecord),
  null,
);
if (legacy.value) {
  const adopted = { owner: randomId(), date: new Date().toISOString(), ...legacy.value };
  stored.value = [...stored.value, adopted];
  if (!unwritten.has(NAME)) legacy.value = null;
}

/** Their owners are known before the games themselves, which need every mode's code. */
export const unfinishedOwners = computed(() => stored.value.map(({ owner }) => owner));

/** The latest first. It is empty until the modes have been fetched. */
export const unfinishedGames = computed(() => {
  const modes = useOtherModes(stored.value.length > 0);
  return modes && modes !== "failed" ? stored.value.flatMap(modes.readUnfinished) : [];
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

function othersThan(owner: string): StoredEntry[] {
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
