/** An unfinished game as it is stored, and as it is played on. */
import * as v from "valibot";
import { MAX_SNAKES } from "../../../../engine/types.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { durationMsSchema, moveLettersSchema } from "../../../../replays/replay.ts";
import { booleanSchema, fields, list, text } from "../../../../util/schema.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import type { MatchPlan, PlayedSoFar } from "./match.ts";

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
export type StoredPlayer = v.InferOutput<typeof playerSchema>;

function restorePlayer({ name, bot, source }: StoredPlayer): PlayerSpec {
  if (bot === undefined) return { name };
  if (source === undefined) return { name, bot: { kind: "built-in", name: bot } };
  return { name, bot: { kind: "sandboxed", file: bot, source } };
}

const gameSchema = fields({
  owner: words,
  // A link may hold whole twists.
  hash: v.string(),
  date: words,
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

/** The game of a stored entry, in a list that is empty if it can't be played. */
export function readUnfinished(entry: unknown): UnfinishedGame[] {
  try {
    const { owner, hash, date, isSettled, score, setup, participants, ...rest } = v.parse(
      gameSchema,
      entry,
    );
    const plan = { ...rest, setup: resolveSetup(setup), players: participants.map(restorePlayer) };
    return [{ owner, hash, date, isSettled, score, plan }];
  } catch {
    // It may be from a Snakeyard with other modes or rules, which can still resume it.
    return [];
  }
}
