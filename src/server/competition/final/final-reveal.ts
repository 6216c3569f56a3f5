import type { FinalControls } from "../../../protocol/competition/organiser.ts";
import { pauseMs, showingMs } from "../../../protocol/competition/pacing.ts";
import type { FinalPlayback } from "../../../protocol/competition/public.ts";
import { CompetitionError } from "../competition-error.ts";
import { findFinal, type StoredFinal, updateFinal } from "../db/finals.ts";
import type { CompetitionStore } from "../db/store.ts";
import { revealOrderOf } from "./bracket.ts";

const PAUSE_AFTER_FAILURE_MS = 5000;

type RevealOrder = ReturnType<typeof revealOrderOf>;
type RevealChange = (
  final: StoredFinal,
  revealOrder: RevealOrder,
) => Partial<Pick<StoredFinal, "shown" | "isShowing" | "speed" | "isAutomatic" | "repeatedGame">>;

/** Reveals a final game by game: on the organiser's commands, and on a timer when a game ends. */
export class FinalReveal {
  private readonly store: CompetitionStore;
  /** Only the place within a game is not stored. After a restart, that game is shown from its start. */
  private clock: { showing: FinalPlayback; since: number } | null = null;
  private timer: NodeJS.Timeout | undefined;
  /** What the timer was set for. */
  private stateKey = "";

  constructor(store: CompetitionStore) {
    this.store = store;
  }

  get showing(): FinalPlayback | null {
    if (!this.clock) return null;
    const { showing, since } = this.clock;
    return {
      ...showing,
      playedMs: Math.round(showing.playedMs + (performance.now() - since) * showing.speed),
    };
  }

  nextGame(): Promise<void> {
    return this.apply(({ shown, isShowing }, revealOrder) => ({
      ...revealed(shown + isShowing),
      isShowing: Number(shown + isShowing < revealOrder.length),
    }));
  }

  /** The next game, or one that has been revealed. It is idempotent. */
  show(id: number): Promise<void> {
    return this.apply(({ shown, isShowing }, revealOrder) => {
      const index = revealOrder.findIndex((game) => game.id === id);
      if (index === shown) return { isShowing: 1, repeatedGame: null };
      if (index < 0 || index > shown)
        throw new CompetitionError("conflict", "That game's turn has not come.");
      if (isShowing) throw new CompetitionError("conflict", "Another game is on the screen.");
      return { repeatedGame: id };
    });
  }

  endGame(): Promise<void> {
    return this.apply(({ shown, isShowing }) => revealed(shown + isShowing));
  }

  settleRound(): Promise<void> {
    return this.apply(({ shown }, revealOrder) => {
      const round = revealOrder[shown]?.round ?? Infinity;
      return revealed(revealOrder.filter((game) => game.round <= round).length);
    });
  }

  adjust(controls: Partial<Pick<FinalControls, "speed" | "isAutomatic">>): Promise<void> {
    return this.apply(({ speed, isAutomatic }) => ({
      speed: controls.speed ?? speed,
      isAutomatic: Number(controls.isAutomatic ?? isAutomatic),
    }));
  }

  /** Sets the clock by the final as it is stored. Call it after every change. */
  follow(final: StoredFinal | undefined): void {
    const stateKey = final ? `${placeOf(final)} ${final.speed} ${final.isAutomatic}` : "";
    if (stateKey === this.stateKey) return;
    this.stateKey = stateKey;
    const before = this.showing;
    this.stop();
    if (!final) return;
    const { speed, shown, isShowing, isAutomatic, repeatedGame } = final;
    const revealOrder = revealOrderOf(final.bracket ?? []);
    const repeated = revealOrder.find(({ id }) => id === repeatedGame);
    const game = repeated ?? revealOrder[shown];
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
      this.after(leftMs, final, revealed(shown + isShowing));
    } else if (isAutomatic) {
      this.after(pauseMs("between", speed), final, { isShowing: 1 });
    }
  }

  stop(): void {
    clearTimeout(this.timer);
    this.clock = null;
  }

  private after(delayMs: number, from: StoredFinal, change: ReturnType<RevealChange>): void {
    // Compare-and-set, since a command of the organiser's may come first.
    const step: RevealChange = (final) =>
      placeOf(final) === placeOf(from) ? change : { shown: final.shown };
    const { stateKey } = this;
    const retry = (): void => {
      if (stateKey === this.stateKey) this.after(PAUSE_AFTER_FAILURE_MS, from, change);
    };
    this.timer = setTimeout(() => void this.apply(step).catch(retry), delayMs).unref();
  }

  private apply(step: RevealChange): Promise<void> {
    return this.store.write(async (tx) => {
      const final = await findFinal(tx);
      if (!final) throw new CompetitionError("conflict", "The final has not begun.");
      if (!final.bracket)
        throw new CompetitionError("conflict", "The final's games are still being played.");
      await updateFinal(tx, step(final, revealOrderOf(final.bracket)));
    });
  }
}

/** So many games are public, and none is on the screen. */
function revealed(shown: number): ReturnType<RevealChange> {
  return { shown, isShowing: 0, repeatedGame: null };
}

/** How far the showing of which final has come, as text to compare. */
function placeOf({ seed, shown, isShowing, repeatedGame }: StoredFinal): string {
  return [seed, shown, isShowing, repeatedGame].join();
}

export function controlsOf(
  { bracket, shown, speed, isAutomatic }: StoredFinal,
  played: number,
): FinalControls {
  const left = revealOrderOf(bracket ?? []).slice(shown);
  return {
    speed,
    isAutomatic: isAutomatic === 1,
    games: bracket ? left.length : played,
    nextGame: left[0]?.id ?? null,
    remainingMs: showingMs(left, speed),
  };
}
