/** The game on the screen, and saving its progress and its result. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { messageOf } from "../../../../util/errors.ts";
import { notify, withdraw } from "../../../lib/browser/notices.ts";
import { go, route } from "../../../lib/browser/route.ts";
import { twistView } from "../../../lib/game-view/load-twist-view.ts";
import { loadOutbox } from "../../../lib/scores/load-outbox.ts";
import { randomId } from "../../../lib/util/random-id.ts";
import { loadTwists } from "./load-twists.ts";
import type { MatchPlan } from "./match.ts";
import { Session } from "./session.ts";
import * as unfinished from "./unfinished-games.ts";

const TAKEN_OVER = "That game was taken over, or given up, in another tab.";

interface CurrentGame {
  readonly session: Session;
  /** The page that it was started from. Going to another one leaves the game. */
  readonly hash: string;
  /** Plans the next game of the same kind. */
  readonly again: () => MatchPlan;
  /** Its token among the unfinished games, while it is one of them. */
  owner?: string;
  /** While its twists load, the session only stands in for one of this plan. */
  readonly awaited?: MatchPlan;
}

export const currentGame = signal<CurrentGame | null>(null);

/** Plays any plan. Its twists from files are loaded first, into a worker. */
export function startMatch(
  plan: MatchPlan,
  again: () => MatchPlan,
  hash = route.peek().hash,
): void {
  const sharesSeed = plan.unranked === true || plan.daily !== undefined;
  show(sharesSeed ? { ...plan, attempt: randomId() } : plan, { hash, again });
}

export function resumeGame(game: unfinished.UnfinishedGame, again: () => MatchPlan): void {
  const claimed = unfinished.claimUnfinished(game);
  if (!claimed) notify(TAKEN_OVER);
  else show(claimed.plan, { hash: game.hash, again, owner: claimed.owner });
}

function show(plan: MatchPlan, { hash, again, owner }: Omit<CurrentGame, "session">): void {
  const { twists } = plan.setup;
  const mustLoad = twists && (twists.files.length > 0 || !twistView.peek());
  const session = mustLoad
    ? new Session({ ...plan, past: undefined }, "loading")
    : new Session(plan);
  withdraw(TAKEN_OVER);
  if (hash !== route.peek().hash) go(hash);
  currentGame.value = { session, hash, again, owner, awaited: mustLoad ? plan : undefined };
  if (!mustLoad) return;
  loadTwists(plan)
    .then((mirror) => {
      if (currentGame.peek()?.session !== session) return mirror?.release();
      const loaded = new Session(plan, mirror);
      // A long download is a time to look at something else.
      if (!document.hasFocus() && loaded.hasLivingPeople) loaded.pause();
      currentGame.value = { session: loaded, hash, again, owner };
    })
    .catch((error: unknown) => (session.match.failure = messageOf(error)));
}

/** Goes on with a game whose bot or twist could not be run, with new workers. */
export function retryGame(): void {
  const game = currentGame.peek();
  if (game) show(game.awaited ?? { ...game.session.match.plan, past: game.session.past }, game);
}

/** A game that people are still alive in is given up. */
export function playAgain(): void {
  const game = currentGame.peek();
  if (!game) return;
  let plan;
  try {
    plan = game.again();
  } catch {
    // As when a twist has been edited meanwhile. The page underneath says what is wrong.
    leaveGame();
    return;
  }
  if (game.session.isSettled) leaveGame();
  else release(game);
  startMatch(plan, game.again);
}

export function leaveGame(): void {
  const left = keepUnfinished();
  currentGame.value = null;
  if (left?.isSettled) finishInBackground(left);
}

/** Saves the game's progress, if it is one from a start screen and people have played in it. */
export function keepUnfinished(): unfinished.UnfinishedGame | null {
  const game = currentGame.peek();
  return game && !game.session.match.over ? save(game) : null;
}

function save(game: CurrentGame): unfinished.UnfinishedGame | null {
  const { hash, session } = game;
  const { match, peopleSeats, isSettled, past } = session;
  const isWorthKeeping = peopleSeats.length > 0 && match.recording.game.turn > 0;
  if (!isWorthKeeping || !/^#\/(play|daily)/.test(hash) || isTakenOver(game)) return null;
  const owner = game.owner ?? randomId();
  const date = new Date().toISOString();
  // Only a twist's code could work the score out again.
  const score = match.plan.setup.twists?.files.length ? session.score.peek() : undefined;
  const saved = { owner, hash, date, isSettled, score, plan: { ...match.plan, past } };
  if (!unfinished.saveUnfinished(saved)) return null;
  game.owner = owner;
  return saved;
}

function release(game: CurrentGame): void {
  const { owner } = game;
  game.owner = undefined;
  if (owner !== undefined) unfinished.dropUnfinished(owner);
}

function isTakenOver({ owner }: CurrentGame): boolean {
  return owner !== undefined && !unfinished.isOwner(owner);
}

/** The game stays among the unfinished until the database has it, in case the page closes first. */
async function saveFinished(game: CurrentGame): Promise<void> {
  const replay = game.session.replay.peek();
  if (!replay || isTakenOver(game)) return;
  save(game);
  const { saveGame } = await loadOutbox();
  await saveGame(replay, game.session.match.plan.setup);
  release(game);
}

/** If its code can't be fetched, the game stays unfinished until the next visit. */
function finishInBackground(game: unfinished.UnfinishedGame): void {
  import("./finish-game.ts").then(
    ({ finishGame }) => finishGame(game),
    () => undefined,
  );
}

/** Those that an earlier visit, or another tab, left to the bots. */
export function finishSettledGames(): void {
  const atStart = new Set(unfinished.unfinishedOwners.peek());
  unfinished.unfinishedGames.subscribe((games) => {
    for (const game of games) {
      const claimed =
        atStart.delete(game.owner) && game.isSettled && unfinished.claimUnfinished(game);
      if (claimed) finishInBackground(claimed);
    }
  });
}

/** It changes at each point that a browser crash must not undo. */
const savePoint = computed(() => {
  const session = currentGame.value?.session;
  const phase = session?.phase.value;
  if (phase === "over" || phase === "paused" || phase === "between-levels") return phase;
  const snakes = session?.scene.value.position.snakes;
  return session?.peopleSeats.filter((seat) => !snakes?.[seat]?.alive).join();
});

effect(() => {
  const game = currentGame.value;
  const reached = savePoint.value;
  if (game && reached) untracked(() => void (reached === "over" ? saveFinished(game) : save(game)));
});

effect(() => {
  const owners = unfinished.unfinishedOwners.value;
  const owner = currentGame.peek()?.owner;
  if (owner === undefined || owners.includes(owner)) return;
  currentGame.value = null;
  notify(TAKEN_OVER);
});

effect(() => {
  const match = currentGame.value?.session.match;
  return () => match?.release();
});

effect(() => {
  const { hash } = route.value;
  if (currentGame.peek()?.hash !== hash) untracked(leaveGame);
});
