/** Running the open bot, and the game that came of it. */
import { computed, signal } from "@preact/signals";
import { WRONG_GAME } from "../../../arena/file-bot.ts";
import type { Answer } from "../../../bot-api/answer.ts";
import type { Param } from "../../../bot-api/params.ts";
import { type StoredSetup, storeSetup } from "../../../game/resolved-setup.ts";
import type { TwistRecord } from "../../../game/twists/twist-program.ts";
import { battlesnake } from "../../../modes/battlesnake.ts";
import type { PlayerSpec } from "../../lib/bots/player-spec.ts";
import { inspectBot } from "../../lib/bots/worker-bot-factory.ts";
import { route } from "../../lib/browser/route.ts";
import { keepVersion } from "../../lib/db/bot-store.ts";
import type { PlaybackController } from "../../lib/playback/playback-controller.ts";
import { Timeline } from "../../lib/playback/timeline.ts";
import { BackgroundTask } from "./background-task.ts";
import { type Incident, incidentsOf } from "./incidents.ts";
import { playInPerson } from "./play-in-person.ts";
import { changeSince, type RunInputs, type TrialGame } from "./run-inputs.ts";
import { playbackAfter } from "./trial-playback.ts";
import {
  budget,
  canChooseTwists,
  lastModeId,
  loadTrialTwists,
  openBot,
  runInputs,
  seedText,
  trialOf,
} from "./workshop-state.ts";

/** A game, with all that the bot in one seat said during it. */
export interface RecordedRun {
  setup: StoredSetup;
  moves: readonly string[];
  twistRecords?: readonly TwistRecord[];
  players: readonly PlayerSpec[];
  seat: number;
  answers: readonly (Answer | null)[];
  /** What a Battlesnake's `end` logged, or its fault. */
  endAnswer?: Answer;
  /** Those that the bot declared. */
  params?: readonly Param[];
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
  latest.value?.inputs.id === openBot.value?.id ? latest.value : null,
);

/** What has changed since that game was played here. One from elsewhere says what it is. */
export const runChange = computed(() =>
  run.value && !run.value.origin ? changeSince(run.value.inputs, runInputs.value) : null,
);

export const running = new BackgroundTask(runInputs);

/** A game against a person starts only when they ask for it, and not on every change of setup. */
export async function runOpenBot({ unlessInPerson = false } = {}): Promise<void> {
  const bot = openBot.peek();
  const inputs = runInputs.peek();
  if (!bot || !inputs) return;
  keepVersion(bot);
  const { hash } = route.peek();
  const played = await running.start(async (runner) => {
    const trial = trialOf(bot, await loadTrialTwists());
    const bots = trial.players.flatMap((one) => one.bot ?? []);
    const hasPerson = bots.length < trial.players.length;
    if (hasPerson) {
      // A bot that does not load says so here, where its code is.
      for (const one of bots) await inspectBot(one);
      // Python's download is long enough to go elsewhere meanwhile.
      return unlessInPerson || route.peek().hash !== hash ? null : trial;
    }
    const setup = storeSetup(trial.setup);
    const { seat } = trial;
    const job = { setup, bots, budget: budget.peek(), keepsMoves: true, keepsAnswersOf: [seat] };
    const { moves = [], twistRecords, answers, endAnswers, params } = await runner.run(job);
    const said = {
      answers: answers?.[seat] ?? [],
      endAnswer: endAnswers?.[seat],
      params: params?.[seat],
    };
    return recordedRunOf(trial, { moves, twistRecords, ...said });
  });
  if (played && "moves" in played && needsBattlesnakeMode(played, inputs)) {
    lastModeId.value = battlesnake.id;
    await runOpenBot({ unlessInPerson: true });
  } else if (played && "moves" in played) show(played, inputs);
  else if (played) playAgainstBot(played, inputs);
}

/** New code that is a Battlesnake gets its mode. An author who then chooses another is told why not. */
function needsBattlesnakeMode({ answers, setup }: RecordedRun, inputs: RunInputs): boolean {
  const isNewCode = run.peek()?.inputs.source !== inputs.source;
  const isRefused = answers[0]?.fault?.startsWith(WRONG_GAME) ?? false;
  return isNewCode && isRefused && setup.mode !== battlesnake.id && canChooseTwists.peek();
}

function recordedRunOf(
  trial: TrialGame,
  record: Pick<RecordedRun, "moves" | "twistRecords" | "answers" | "endAnswer" | "params">,
): RecordedRun {
  return { ...trial, ...record, setup: storeSetup(trial.setup), budget: budget.peek() };
}

/** Afterwards the game is here to be looked into. */
function playAgainstBot(trial: TrialGame, inputs: RunInputs): void {
  const players = trial.players.map((one) => ({ ...one, budget: budget.peek() }));
  playInPerson({ ...trial, players, keepsAnswersOf: trial.seat }, (match) => {
    const { moves, game } = match.recording;
    const record = { moves, twistRecords: game.twistRecords, answers: match.keptAnswers };
    show(recordedRunOf(trial, { ...record, params: run.peek()?.params }), inputs);
  });
}

export function show(played: RecordedRun, inputs = runInputs.peek()): void {
  if (!inputs) return;
  const timeline = new Timeline(played);
  const before = run.peek();
  const isSameGame = JSON.stringify(before?.setup) === JSON.stringify(played.setup);
  const playback = playbackAfter(before?.playback, timeline, isSameGame);
  // A pasted position is itself what the author came to look at.
  if (played.setup.position) playback.pause();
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
