/** Running the open bot, and the game that came of it. */
import { effect, signal } from "@preact/signals";
import type { Answer } from "../../../bot-api/answer.ts";
import { type StoredSetup, storeSetup } from "../../../game/setup.ts";
import { keepVersion } from "../../own-bots/shelf.ts";
import { currentGame, startGame } from "../../play/current-game.ts";
import { freshSeed } from "../../play/plan.ts";
import type { Participant } from "../../play/seats.ts";
import { Projector } from "../replay/projector.ts";
import { Timeline } from "../replay/timeline.ts";
import { Background } from "./background.ts";
import { budget, openBot, portable, type Trial, trialOf } from "./desk.ts";
import { type Mishap, mishapsOf } from "./mishaps.ts";

/** A game, with all that the bot in one seat said during it. */
export interface PlayedGame {
  setup: StoredSetup;
  moves: readonly string[];
  participants: readonly Participant[];
  seat: number;
  answers: readonly Answer[];
  /** Where it comes from, if it was not played here. */
  origin?: string;
}

export interface Run extends PlayedGame {
  names: readonly string[];
  projector: Projector;
  mishaps: Mishap[];
}

export const run = signal<Run | null>(null);
export const running = new Background();

/** A text that an event's host would not take, and why. */
export const refused = signal<{ source: string; message: string; line?: number } | null>(null);

/** A line of the open bot that the editor is to go to. */
export const revealed = signal<{ line: number } | null>(null);

/** A game against a person starts only when they ask for it, and not on every change of setup. */
export async function runOpenBot({ unlessInPerson = false } = {}): Promise<void> {
  const bot = openBot.peek();
  if (!bot) return;
  keepVersion(bot);
  const played = await running.start(async (runner) => {
    const trial = trialOf(bot);
    if (hasPerson(trial)) return unlessInPerson ? null : playInPerson(trial);
    const setup = storeSetup(trial.setup);
    const bots = trial.participants.map(portable);
    const { seat } = trial;
    const job = { setup, bots, budget: budget.peek(), keepsMoves: true, keepsAnswersOf: [seat] };
    const { moves = [], answers } = await runner.run(job);
    return playedGameOf(trial, moves, answers?.[seat] ?? []);
  });
  if (played) show(played);
}

function hasPerson({ participants }: Trial): boolean {
  return participants.some(({ bot }) => bot === undefined);
}

function playedGameOf(
  trial: Trial,
  moves: readonly string[],
  answers: readonly Answer[],
): PlayedGame {
  return { ...trial, setup: storeSetup(trial.setup), moves, answers };
}

/** The game fills the screen like any other. Afterwards it is here to be looked into. */
function playInPerson(trial: Trial): null {
  const participants = trial.participants.map((one) => ({ ...one, budget: budget.peek() }));
  const plan = { ...trial, participants, unranked: true, keepsAnswersOf: trial.seat };
  startGame(plan, () => plan);
  let { match } = currentGame.peek()?.session ?? {};
  const stop = effect(() => {
    const playing = currentGame.value?.session.match;
    if (!playing) {
      stop();
      if (match) show(playedGameOf(trial, match.recording.moves, match.keptAnswers));
    }
    match = playing;
  });
  return null;
}

/** If the same game stood still at a turn, the new one is shown there, to compare. */
export function show(played: PlayedGame): void {
  const timeline = new Timeline(played);
  const projector = new Projector(timeline);
  // A pasted position is itself what the author came to look at.
  if (played.setup.position) projector.pause();
  const before = run.peek();
  if (before) {
    const { isPlaying, turn, speed, timeline: old } = before.projector;
    projector.speed.value = speed.peek();
    const isSameGame = JSON.stringify(before.setup) === JSON.stringify(played.setup);
    if (isSameGame && !isPlaying.peek() && turn.peek() < old.turns) projector.seek(turn.peek());
  }
  const names = played.participants.map(({ name }) => name);
  const mishaps = mishapsOf(timeline, played.answers, played.seat, names);
  run.value = { ...played, names, projector, mishaps };
}

/** After a change of bot or of setup. */
export function runAfresh(): void {
  void runOpenBot({ unlessInPerson: true });
}

/** A seed that is short enough to read and to type. */
export function shortRandomSeed(): string {
  return String(Number.parseInt(String(freshSeed()).slice(0, 4), 16));
}
