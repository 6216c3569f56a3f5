/** Running the open bot, and the game that came of it. */
import { computed, effect, signal } from "@preact/signals";
import type { Answer } from "../../../bot-api/answer.ts";
import { type StoredSetup, storeSetup } from "../../../game/resolved-setup.ts";
import type { PlayerSpec } from "../../lib/bots/player-spec.ts";
import { inspectBot } from "../../lib/bots/worker-bot-factory.ts";
import { changeBot, keepVersion } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { PlaybackController } from "../../lib/playback/playback-controller.ts";
import { Timeline } from "../../lib/playback/timeline.ts";
import { currentGame, startMatch } from "../play/index.ts";
import { BackgroundTask } from "./background-task.ts";
import { type Incident, incidentsOf } from "./incidents.ts";
import { changeSince, type RunInputs, type TrialGame } from "./run-inputs.ts";
import { budget, openBot, runInputs, seedText, trialOf } from "./workshop-state.ts";

/** A game, with all that the bot in one seat said during it. */
export interface RecordedRun {
  setup: StoredSetup;
  moves: readonly string[];
  players: readonly PlayerSpec[];
  seat: number;
  answers: readonly Answer[];
  budget: number;
  /** Where it comes from, if it was not played here. */
  origin?: string;
}

export interface WorkshopRun extends RecordedRun {
  names: readonly string[];
  playback: PlaybackController;
  incidents: Incident[];
  inputs: RunInputs;
}

const latest = signal<WorkshopRun | null>(null);

/** The open bot's last game. Another bot's is never shown. */
export const run = computed(() =>
  latest.value?.inputs.bot === openBot.value?.id ? latest.value : null,
);

/** What has changed since that game was played here. One from elsewhere says what it is. */
export const runChange = computed(() =>
  run.value && !run.value.origin ? changeSince(run.value.inputs, runInputs.value) : null,
);

export const running = new BackgroundTask(runInputs);

/** A line of the open bot that the editor is to go to. */
export const lineToReveal = signal<{ line: number } | null>(null);

/** A game against a person starts only when they ask for it, and not on every change of setup. */
export async function runOpenBot({ unlessInPerson = false } = {}): Promise<void> {
  const bot = openBot.peek();
  const inputs = runInputs.peek();
  if (!bot || !inputs) return;
  keepVersion(bot);
  const played = await running.start(async (runner) => {
    const trial = trialOf(bot);
    const bots = trial.players.flatMap((one) => one.bot ?? []);
    const hasPerson = bots.length < trial.players.length;
    if (hasPerson) {
      // A bot that does not load says so here, where its code is.
      for (const one of bots) await inspectBot(one);
      return unlessInPerson ? null : trial;
    }
    const setup = storeSetup(trial.setup);
    const { seat } = trial;
    const job = { setup, bots, budget: budget.peek(), keepsMoves: true, keepsAnswersOf: [seat] };
    const { moves = [], answers } = await runner.run(job);
    return recordedRunOf(trial, moves, answers?.[seat] ?? []);
  });
  if (played && "moves" in played) show(played, inputs);
  else if (played) playInPerson(played, inputs);
}

function recordedRunOf(
  trial: TrialGame,
  moves: readonly string[],
  answers: readonly Answer[],
): RecordedRun {
  return { ...trial, setup: storeSetup(trial.setup), moves, answers, budget: budget.peek() };
}

/** The game fills the screen like any other. Afterwards it is here to be looked into. */
function playInPerson(trial: TrialGame, inputs: RunInputs): void {
  const players = trial.players.map((one) => ({ ...one, budget: budget.peek() }));
  const plan = { ...trial, players, unranked: true, keepsAnswersOf: trial.seat };
  startMatch(plan, () => plan);
  let { match } = currentGame.peek()?.session ?? {};
  const stop = effect(() => {
    const playing = currentGame.value?.session.match;
    if (!playing) {
      stop();
      if (match) show(recordedRunOf(trial, match.recording.moves, match.keptAnswers), inputs);
    }
    match = playing;
  });
}

/** If the same game stood still at a turn, the new one is shown there, to compare. */
export function show(played: RecordedRun, inputs = runInputs.peek()): void {
  if (!inputs) return;
  const timeline = new Timeline(played);
  const playback = new PlaybackController(timeline);
  // A pasted position is itself what the author came to look at.
  if (played.setup.position) playback.pause();
  const before = run.peek();
  if (before) {
    const { isPlaying, turn, speed, timeline: old } = before.playback;
    playback.speed.value = speed.peek();
    const isSameGame = JSON.stringify(before.setup) === JSON.stringify(played.setup);
    if (isSameGame && !isPlaying.peek() && turn.peek() < old.turns) playback.seek(turn.peek());
  }
  const names = played.players.map(({ name }) => name);
  const incidents = incidentsOf(timeline, played.answers, played.seat, names);
  latest.value = { ...played, names, playback, incidents, inputs };
}

/** The code that played in a run. */
export function sourceOf({ players, seat }: WorkshopRun): string | undefined {
  const bot = players[seat]?.bot;
  return bot?.kind === "sandboxed" ? bot.source : undefined;
}

/** After a change of bot, of setup, or of the whole text. */
export function rerun(): void {
  void runOpenBot({ unlessInPerson: true });
}

export function runWithSeed(seed: number): void {
  seedText.value = String(seed);
  rerun();
}

/** The text that it replaces is kept as a version. */
export function runWithSource(bot: OwnBot, source: string): void {
  keepVersion(bot);
  changeBot(bot, { source });
  rerun();
}
