/** The game on the screen, and the unfinished one that can be resumed. */
import { effect, signal } from "@preact/signals";
import * as v from "valibot";
import { fields, list, text, yesOrNo } from "../../engine/schema.ts";
import { MAX_SNAKES } from "../../engine/vocabulary.ts";
import { resolveOpening, storeSetup } from "../../game/setup.ts";
import { durationMs, moveLetters } from "../../replays/replay.ts";
import { go, route } from "../route.ts";
import { preference } from "../storage/preference.ts";
import type { MatchPlan } from "./match.ts";
import { Session } from "./session.ts";

interface CurrentGame {
  session: Session;
  /** The page that it was started from. Going to another one leaves the game. */
  hash: string;
  /** Plans the next game of the same kind. */
  again: () => MatchPlan;
}

export const currentGame = signal<CurrentGame | null>(null);

const words = text(1000);
const unfinishedSchema = fields({
  hash: words,
  setup: v.unknown(),
  participants: list(
    fields({ name: words, bot: v.optional(words), source: v.optional(v.string()) }),
    1,
    MAX_SNAKES,
  ),
  unranked: v.optional(yesOrNo),
  daily: v.optional(words),
  past: fields({ moves: list(moveLetters, 1, MAX_SNAKES), durationMs }),
});

/** Not part of an export: it belongs to this browser and this moment. */
export const UNFINISHED = "unfinished";

const unfinished = preference(UNFINISHED, v.nullable(unfinishedSchema), null);

export function startGame(plan: MatchPlan, again: () => MatchPlan, hash = route.peek().hash): void {
  if (hash !== route.peek().hash) go(hash);
  currentGame.value = { session: new Session(plan), hash, again };
}

export function playAgain(): void {
  const game = currentGame.peek();
  if (!game) return;
  dropUnfinished(game.session);
  startGame(game.again(), game.again);
}

export function leaveGame(): void {
  keepUnfinished();
  currentGame.value = null;
}

/** Notes where the game stands, if a person would want to come back to it. */
export function keepUnfinished(): void {
  const game = currentGame.peek();
  if (!game?.hash.match(/^#\/(play|daily)/)) return;
  const { match, hasLivingPeople, playedMs } = game.session;
  if (match.recording.game.turn === 0) return;
  if (match.over || !hasLivingPeople) {
    // A note from an earlier pause would undo the death.
    dropUnfinished(game.session);
    return;
  }
  unfinished.value = {
    ...match.plan,
    hash: game.hash,
    setup: storeSetup(match.plan.setup),
    participants: [...match.plan.participants],
    past: { moves: match.recording.moves, durationMs: playedMs },
  };
}

/** Forgets the unfinished game if it is this one, which has ended or been given up. */
export function dropUnfinished({ match }: Session): void {
  if (unfinishedGame()?.plan.setup.seed === match.plan.setup.seed) unfinished.value = null;
}

export function unfinishedGame(): { hash: string; plan: MatchPlan } | null {
  if (!unfinished.value) return null;
  const { hash, setup, ...plan } = unfinished.value;
  try {
    return { hash, plan: { ...plan, setup: resolveOpening(setup) } };
  } catch {
    // It was left by a Snakeyard with other modes or rules, which can still resume it.
    return null;
  }
}

effect(() => {
  const match = currentGame.value?.session.match;
  return () => match?.dismissBots();
});

effect(() => {
  const { hash } = route.value;
  if (currentGame.peek()?.hash !== hash) leaveGame();
});
