/** Running the open bot, and the game that came of it. */
import { computed, effect, signal } from "@preact/signals";
import type { Answer } from "../../../bot-api/answer.ts";
import { type StoredSetup, storeSetup } from "../../../game/setup.ts";
import { inspectBot } from "../../bots/inspect-bot.ts";
import { keepVersion } from "../../own-bots/shelf.ts";
import { currentGame, startGame } from "../../play/current-game.ts";
import { freshSeed } from "../../play/plan.ts";
import type { Participant } from "../../play/seats.ts";
import { Projector } from "../replay/projector.ts";
import { Timeline } from "../replay/timeline.ts";
import { Background } from "./background.ts";
import { budget, openBot, portable, question, trialOf } from "./desk.ts";
import { type Mishap, mishapsOf } from "./mishaps.ts";
import { changeSince, type Question, type Trial } from "./question.ts";

/** A game, with all that the bot in one seat said during it. */
export interface PlayedGame {
  setup: StoredSetup;
  moves: readonly string[];
  participants: readonly Participant[];
  seat: number;
  answers: readonly Answer[];
  budget: number;
  /** Where it comes from, if it was not played here. */
  origin?: string;
}

export interface Run extends PlayedGame {
  names: readonly string[];
  projector: Projector;
  mishaps: Mishap[];
  asked: Question;
}

const latest = signal<Run | null>(null);

/** The open bot's last game. Another bot's is never shown. */
export const run = computed(() =>
  latest.value?.asked.bot === openBot.value?.id ? latest.value : null,
);

/** What has changed since that game was played here. One from elsewhere says what it is. */
export const runChange = computed(() =>
  run.value && !run.value.origin ? changeSince(run.value.asked, question.value) : null,
);

export const running = new Background(question);

/** A text that an event's host would not take, and why. */
export const refused = signal<{ source: string; message: string; line?: number } | null>(null);

/** A line of the open bot that the editor is to go to. */
export const revealed = signal<{ line: number } | null>(null);

/** A game against a person starts only when they ask for it, and not on every change of setup. */
export async function runOpenBot({ unlessInPerson = false } = {}): Promise<void> {
  const bot = openBot.peek();
  const asked = question.peek();
  if (!bot || !asked) return;
  keepVersion(bot);
  const played = await running.start(async (runner) => {
    const trial = trialOf(bot);
    if (hasPerson(trial)) {
      // A bot that does not load says so here, where its code is.
      for (const one of trial.participants) if (one.bot) await inspectBot(portable(one));
      return unlessInPerson ? null : trial;
    }
    const setup = storeSetup(trial.setup);
    const bots = trial.participants.map(portable);
    const { seat } = trial;
    const job = { setup, bots, budget: budget.peek(), keepsMoves: true, keepsAnswersOf: [seat] };
    const { moves = [], answers } = await runner.run(job);
    return playedGameOf(trial, moves, answers?.[seat] ?? []);
  });
  if (played && "moves" in played) show(played, asked);
  else if (played) playInPerson(played, asked);
}

function hasPerson({ participants }: Trial): boolean {
  return participants.some(({ bot }) => bot === undefined);
}

function playedGameOf(
  trial: Trial,
  moves: readonly string[],
  answers: readonly Answer[],
): PlayedGame {
  return { ...trial, setup: storeSetup(trial.setup), moves, answers, budget: budget.peek() };
}

/** The game fills the screen like any other. Afterwards it is here to be looked into. */
function playInPerson(trial: Trial, asked: Question): void {
  const participants = trial.participants.map((one) => ({ ...one, budget: budget.peek() }));
  const plan = { ...trial, participants, unranked: true, keepsAnswersOf: trial.seat };
  startGame(plan, () => plan);
  let { match } = currentGame.peek()?.session ?? {};
  const stop = effect(() => {
    const playing = currentGame.value?.session.match;
    if (!playing) {
      stop();
      if (match) show(playedGameOf(trial, match.recording.moves, match.keptAnswers), asked);
    }
    match = playing;
  });
}

/** If the same game stood still at a turn, the new one is shown there, to compare. */
export function show(played: PlayedGame, asked = question.peek()): void {
  if (!asked) return;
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
  latest.value = { ...played, names, projector, mishaps, asked };
}

/** The code that played in a run. */
export function sourceOf({ participants, seat }: Run): string | undefined {
  return participants[seat]?.source;
}

/** After a change of bot, of setup, or of the whole text. */
export function runAfresh(): void {
  void runOpenBot({ unlessInPerson: true });
}

/** A seed that is short enough to read and to type. */
export function shortRandomSeed(): string {
  return String(Number.parseInt(freshSeed().slice(0, 4), 16));
}
