/** Turns a predicted game into frames for the board, and hides its corrections. */
import { type Signal, signal } from "@preact/signals";
import type { Cell, Direction, EventType, GameEvent } from "../../../../engine/types.ts";
import { MAX_PREDICTED_STEPS } from "../../../../netcode/pace.ts";
import type { PredictedGame, ShownStep } from "../../../../netcode/predicted-game.ts";
import { clamp } from "../../../lib/board/easing.ts";
import type { Frame, Scene } from "../../../lib/board/scene.ts";
import { stillScene } from "../../../lib/board/still-scene.ts";
import { glidingHead } from "../../../lib/game-view/crowd/follow-camera.ts";

/** A corrected head slides to its true place, and is a third as far from it after this time. */
const CORRECTION_MS = 70;
/** In cells. A larger correction would be a sweep across the board, so it is a jump instead. */
const MAX_SHIFT = 2.5;
/** These decide how a body is drawn, and so belong to their step even if they have been shown. */
const SHAPING_EVENTS: readonly EventType[] = ["warped", "re-entered", "reversed"];

export class GameFrames {
  readonly scene: Signal<Scene>;
  /** The events that no earlier scene had, for sounds. */
  readonly news = signal<readonly GameEvent[]>([]);
  private readonly still: Scene;
  private step: ShownStep;
  private shifts: (Cell | undefined)[] = [];
  private lastMs = 0;
  /** By turn: the events that have been shown, each as its type and its snake. */
  private readonly shownEvents = new Map<number, Set<string>>();

  constructor(game: PredictedGame) {
    this.still = stillScene(game.confirmedGame, game.setup);
    this.step = game.shown;
    this.scene = signal({ ...this.still, position: this.step.position, events: [] });
  }

  /** @param atMs Now, on the clock of the game's steps. */
  frame(game: PredictedGame, atMs: number, nowMs: number): Frame {
    const fade = Math.exp((this.lastMs - nowMs) / CORRECTION_MS);
    this.lastMs = nowMs;
    this.shifts = this.shifts.map((shift) => shift && { x: shift.x * fade, y: shift.y * fade });
    if (game.shown !== this.step) this.show(game, atMs);

    const intents: (Direction | null)[] = [];
    if (game.seat !== null) intents[game.seat] = game.nextTurn;
    return {
      scene: this.scene.peek(),
      progress: progressOf(this.step, atMs),
      intents,
      shifts: this.shifts,
    };
  }

  private show({ shown, confirmed }: PredictedGame, atMs: number): void {
    const old = this.step;
    const { position, previous } = (this.step = shown);
    // A death that was not predicted belongs to a step that has left the screen.
    const missed = confirmed.events.filter(({ type }) => type === "died");
    const news = [
      ...this.unseen(confirmed.position.turn, missed),
      ...this.unseen(position.turn, shown.events),
    ];
    const shaping = shown.events.filter(
      (event) => SHAPING_EVENTS.includes(event.type) && !news.includes(event),
    );
    const scene = { ...this.still, position, previous, events: [...news, ...shaping] };

    // Where each head would be now by the old step, against where it is by the new one.
    const isSameTurn = old.position.turn === position.turn;
    const before = { scene: this.scene.peek(), progress: isSameTurn ? progressOf(old, atMs) : 1 };
    const after = { scene, progress: isSameTurn ? progressOf(shown, atMs) : 0 };
    this.shifts = position.snakes.map(({ alive }, seat) => {
      const [from, to] = [glidingHead(before, seat), glidingHead(after, seat)];
      if (!alive || !from || !to || !old.position.snakes[seat]?.alive) return undefined;
      const { x, y } = this.shifts[seat] ?? { x: 0, y: 0 };
      const shift = { x: x + from.x - to.x, y: y + from.y - to.y };
      return Math.hypot(shift.x, shift.y) <= MAX_SHIFT ? shift : undefined;
    });
    this.scene.value = scene;
    if (news.length > 0) this.news.value = news;
  }

  private unseen(turn: number, events: readonly GameEvent[]): GameEvent[] {
    const seen = this.shownEvents.get(turn) ?? new Set();
    this.shownEvents.set(turn, seen);
    for (const known of this.shownEvents.keys()) {
      if (known < turn - 2 * MAX_PREDICTED_STEPS) this.shownEvents.delete(known);
    }
    return events.filter(({ type, snake }) => seen.size < seen.add(`${type} ${snake}`).size);
  }
}

function progressOf({ startAt, dueAt }: ShownStep, atMs: number): number {
  return clamp((atMs - startAt) / (dueAt - startAt));
}
