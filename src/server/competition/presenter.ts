import type { FinalControls } from "../../protocol/competition/organiser.ts";
import { pauseMs, showingMs } from "../../protocol/competition/pacing.ts";
import type { Showing } from "../../protocol/competition/room.ts";
import { HttpError } from "../http/errors.ts";
import { programmeOf } from "./bracket.ts";
import { findFinal, type StoredFinal, updateFinal } from "./finals.ts";
import type { EventStore } from "./store.ts";

const PAUSE_AFTER_FAILURE_MS = 5000;

type Programme = ReturnType<typeof programmeOf>;
type Step = (
  final: StoredFinal,
  programme: Programme,
) => Partial<Pick<StoredFinal, "shown" | "isShowing" | "speed" | "isAutomatic" | "repeatedGame">>;

/** Reveals a final: at the organiser's word, and by the clock when a game has run its length. */
export class Presenter {
  private readonly store: EventStore;
  /** Only the place within a game is not stored. After a restart, that game is shown from its start. */
  private clock: { showing: Showing; since: number } | null = null;
  private timer: NodeJS.Timeout | undefined;
  /** What the timer was set for. */
  private cue = "";

  constructor(store: EventStore) {
    this.store = store;
  }

  get showing(): Showing | null {
    if (!this.clock) return null;
    const { showing, since } = this.clock;
    return {
      ...showing,
      playedMs: Math.round(showing.playedMs + (performance.now() - since) * showing.speed),
    };
  }

  nextGame(): Promise<void> {
    return this.take(({ shown, isShowing }, programme) => ({
      shown: shown + isShowing,
      isShowing: Number(shown + isShowing < programme.length),
      repeatedGame: null,
    }));
  }

  /** The next game, or one that has been revealed. Asking twice is as asking once. */
  show(id: number): Promise<void> {
    return this.take(({ shown, isShowing }, programme) => {
      const index = programme.findIndex((game) => game.id === id);
      if (index === shown) return { isShowing: 1, repeatedGame: null };
      if (index < 0 || index > shown) throw new HttpError(409, "That game's turn has not come.");
      if (isShowing) throw new HttpError(409, "Another game is on the screen.");
      return { repeatedGame: id };
    });
  }

  endGame(): Promise<void> {
    return this.take(({ shown, isShowing }) => ({
      shown: shown + isShowing,
      isShowing: 0,
      repeatedGame: null,
    }));
  }

  settleRound(): Promise<void> {
    return this.take(({ shown }, programme) => {
      const round = programme[shown]?.round ?? Infinity;
      return {
        shown: programme.filter((game) => game.round <= round).length,
        isShowing: 0,
        repeatedGame: null,
      };
    });
  }

  adjust({
    speed,
    isAutomatic,
  }: Partial<Pick<FinalControls, "speed" | "isAutomatic">>): Promise<void> {
    return this.take((final) => ({
      speed: speed ?? final.speed,
      isAutomatic: Number(isAutomatic ?? final.isAutomatic),
    }));
  }

  /** Sets the clock by the final as it is stored. Call it after every change. */
  follow(final: StoredFinal | undefined): void {
    const cue = JSON.stringify(
      final && [
        final.seed,
        final.shown,
        final.isShowing,
        final.speed,
        final.isAutomatic,
        final.repeatedGame,
      ],
    );
    if (cue === this.cue) return;
    this.cue = cue;
    const before = this.showing;
    this.stop();
    if (!final) return;
    const { speed, shown, isShowing, isAutomatic, repeatedGame } = final;
    const programme = programmeOf(final.bracket ?? []);
    const repeated = programme.find(({ id }) => id === repeatedGame);
    const game = repeated ?? programme[shown];
    if (!game) return;

    if (repeated ?? isShowing) {
      const playedMs =
        before?.game === game.id ? before.playedMs : -pauseMs("before", speed) * speed;
      const { id, round, match } = game;
      const showing = { game: id, isRepeat: game === repeated, round, match, speed, playedMs };
      // A game that was forfeited has nothing to show.
      const isShown = game.durationMs > 0;
      if (isShown) this.clock = { showing, since: performance.now() };
      const leftMs = isShown ? (game.durationMs - playedMs) / speed + pauseMs("after", speed) : 0;
      this.after(leftMs, final, { shown: shown + isShowing, isShowing: 0, repeatedGame: null });
    } else if (isAutomatic) {
      this.after(pauseMs("between", speed), final, { isShowing: 1 });
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.clock = null;
  }

  private after(delayMs: number, from: StoredFinal, change: ReturnType<Step>): void {
    // The organiser may have got there first.
    const step: Step = ({ seed, shown, isShowing, repeatedGame }) =>
      seed === from.seed &&
      shown === from.shown &&
      isShowing === from.isShowing &&
      repeatedGame === from.repeatedGame
        ? change
        : { shown };
    const { cue } = this;
    const retry = (): void => {
      if (cue === this.cue) this.after(PAUSE_AFTER_FAILURE_MS, from, change);
    };
    this.timer = setTimeout(() => void this.take(step).catch(retry), delayMs).unref();
  }

  private take(step: Step): Promise<void> {
    return this.store.write(async (database, event) => {
      const final = await findFinal(database, event);
      if (!final) throw new HttpError(409, "The final has not begun.");
      if (!final.bracket) throw new HttpError(409, "The final's games are still being played.");
      await updateFinal(database, event, step(final, programmeOf(final.bracket)));
    });
  }
}

export function controlsOf(
  { bracket, shown, speed, isAutomatic }: StoredFinal,
  played: number,
): FinalControls {
  const left = programmeOf(bracket ?? []).slice(shown);
  return {
    speed,
    isAutomatic: isAutomatic === 1,
    games: bracket ? left.length : played,
    nextGame: left[0]?.id ?? null,
    remainingMs: showingMs(left, speed),
  };
}
