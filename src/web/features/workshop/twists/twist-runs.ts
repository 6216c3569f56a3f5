/** Playing the open twist, and the game that came of it. */
import { computed, signal } from "@preact/signals";
import { DEFAULT_BUDGET } from "../../../../bot-api/answer.ts";
import { storeSetup } from "../../../../game/resolved-setup.ts";
import { isTwistFile, type TwistRecord } from "../../../../game/twists/twist-program.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import type { MemoryChanges, MemoryRequest } from "../../../lib/bots/trace-memory.ts";
import { withWorker } from "../../../lib/bots/worker-pool.ts";
import { route } from "../../../lib/browser/route.ts";
import { fileOfTwist, twistCode, type TwistSource } from "../../../lib/db/own-twists.ts";
import type { PlaybackController } from "../../../lib/playback/playback-controller.ts";
import { Timeline } from "../../../lib/playback/timeline.ts";
import { isSameFile } from "../../../lib/twists/twist-choices.ts";
import { Match, type MatchPlan } from "../../play/index.ts";
import { BackgroundTask } from "../background-task.ts";
import { loadTwists } from "../chosen-twists.ts";
import { playInPerson } from "../play-in-person.ts";
import { changeSince, type RunInputs } from "../run-inputs.ts";
import { playbackAfter } from "../trial-playback.ts";
import { seedText } from "../workshop-state.ts";
import { openTwist, otherTwists, twistInputs, twistTrial } from "./twist-state.ts";

export interface TwistRun {
  inputs: RunInputs;
  players: readonly PlayerSpec[];
  names: readonly string[];
  playback: PlaybackController;
  /** What the open twist did and logged, by turn. A turn on which it did nothing is missing. */
  recordsByTurn: ReadonlyMap<number, readonly TwistRecord[]>;
  /** It comes a little after the game. */
  memory: Promise<MemoryChanges>;
  /** It has a line only if it is the open twist that failed. */
  failure: { message: string; line?: number } | null;
}

interface PlayedGame {
  moves: readonly string[];
  twistRecords: readonly TwistRecord[];
}

const latest = signal<TwistRun | null>(null);

/** The open twist's last game. Another twist's is never shown. */
export const twistRun = computed(() =>
  latest.value?.inputs.id === openTwist.value?.id ? latest.value : null,
);

/** What has changed since that game was played. */
export const twistRunChange = computed(
  () => twistRun.value && changeSince(twistRun.value.inputs, twistInputs.value),
);

export const twistRunning = new BackgroundTask(twistInputs);

export const twistTab = signal("This turn");

async function runOpenTwist(inPerson: boolean): Promise<void> {
  const twist = openTwist.peek();
  const inputs = twistInputs.peek();
  if (!twist || !inputs) return;
  twistCode.keepVersion(twist);
  const file = fileOfTwist(twist);
  const { hash } = route.peek();
  const outcome = await twistRunning.start(async (runner) => {
    const plan = twistTrial(await loadTwists([file, ...otherTwists.peek()]), inPerson);
    // A board with too little room says so here, where its options are.
    if (inPerson) return { plan: new Match(plan).plan };
    const bots = plan.players.flatMap(({ bot }) => bot ?? []);
    const job = { setup: storeSetup(plan.setup), bots, budget: DEFAULT_BUDGET, keepsMoves: true };
    const { moves = [], twistRecords = [] } = await runner.run(job);
    return { plan, played: { moves, twistRecords } };
  });
  if (!outcome) return;
  const { plan, played } = outcome;
  if (played) show(plan, played, file, inputs);
  // Python's download is long enough to go elsewhere meanwhile.
  else if (route.peek().hash === hash) {
    playInPerson(plan, ({ recording: { moves, game } }) =>
      show(plan, { moves, twistRecords: game.twistRecords }, file, inputs),
    );
  }
}

function show(plan: MatchPlan, played: PlayedGame, file: TwistSource, inputs: RunInputs): void {
  const { setup, players } = plan;
  const timeline = new Timeline({ ...played, setup: storeSetup(setup) });
  const before = twistRun.peek();
  const playback = playbackAfter(before?.playback, timeline, before?.inputs.game === inputs.game);

  // Twists that a level's header names come first.
  const stored = setup.twists?.stored ?? [];
  const index =
    (setup.twists?.infos().length ?? 0) -
    stored.length +
    stored.findIndex((one) => isTwistFile(one) && isSameFile(one, file));
  const recordsByTurn = new Map<number, TwistRecord[]>();
  for (const record of played.twistRecords.filter(({ twist }) => twist === index)) {
    recordsByTurn.set(record.turn, [...(recordsByTurn.get(record.turn) ?? []), record]);
  }

  const failed = timeline.gameAt(timeline.turns).position().twistFailure;
  const line = failed?.twist === index ? (failed.line ?? undefined) : undefined;
  if (failed) {
    playback.seek(timeline.turns);
    twistTab.value = "This turn";
  }
  const failure = failed ? { message: failed.message, line } : null;
  const names = players.map(({ name }) => name);
  const memory = memoryIn(
    { setup: storeSetup(setup), moves: played.moves, twist: index },
    setup.twists?.files ?? [],
  );
  // The panel tells of a failure, if it is ever shown.
  memory.catch(() => undefined);
  latest.value = { inputs, players, names, playback, recordsByTurn, memory, failure };
}

function memoryIn(request: MemoryRequest, files: readonly TwistSource[]): Promise<MemoryChanges> {
  return withWorker(async (client) => {
    await client.prepareFor(files);
    return client.call((worker) => worker.traceMemory(request));
  });
}

export function playOpenTwist(): void {
  void runOpenTwist(true);
}

export function letBotTry(): void {
  void runOpenTwist(false);
}

export function letBotTryWithSeed(seed: number): void {
  seedText.value = String(seed);
  letBotTry();
}
