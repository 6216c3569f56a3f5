/** "Is it better?": the open bot against one of its versions, in the game that is set. */
import { computed, effect, signal, untracked } from "@preact/signals";
import { compare, type Comparison } from "../../../arena/compare.ts";
import { storeSetup } from "../../../game/resolved-setup.ts";
import { keepVersion } from "../../lib/db/bot-store.ts";
import type { BotVersion, OwnBot } from "../../lib/db/database.ts";
import { portableOwn } from "../../lib/db/own-bots.ts";
import { BackgroundTask } from "./background-task.ts";
import { changeSince, type RunInputs } from "./run-inputs.ts";
import {
  budget,
  loadTrialTwists,
  nameOfVersion,
  portableVersion,
  seedlessInputs,
  wholeTrialOf,
} from "./workshop-state.ts";

export const MAX_COMPARISON_GAMES = 400;

export interface ComparisonState {
  inputs: RunInputs;
  names: readonly [current: string, earlier: string];
  soFar: Comparison | null;
  isFinished: boolean;
}

export const comparing = new BackgroundTask(seedlessInputs);

/** It goes on while other tabs are looked at, and stays when it is stopped. */
export const comparison = signal<ComparisonState | null>(null);

export const comparisonChange = computed(
  () => comparison.value && changeSince(comparison.value.inputs, seedlessInputs.value),
);

// After an edit it still tells of two versions. For another bot or game it tells nothing.
effect(() => {
  if (comparisonChange.value !== "id" && comparisonChange.value !== "game") return;
  untracked(() => comparing.stop());
  comparison.value = null;
});

export async function compareWith(bot: OwnBot, version: BotVersion): Promise<void> {
  const names = [nameOfVersion(keepVersion(bot)), nameOfVersion(version)] as const;
  const inputs = seedlessInputs.peek();
  if (!inputs) return;
  let state: ComparisonState = { inputs, names, soFar: null, isFinished: false };
  comparison.value = state;
  const update = (change: Partial<ComparisonState>): void => {
    // A game may still come in after another comparison has taken this one's place.
    if (comparison.peek() === state) comparison.value = state = { ...state, ...change };
  };
  const result = await comparing.start(async (runner) => {
    const { setup, players } = wholeTrialOf(bot, await loadTrialTwists());
    const plan = {
      first: portableOwn(bot),
      second: portableVersion(version),
      // With only people to play against, the two meet each other.
      against: players.slice(1).flatMap((one) => one.bot ?? []),
      setup: storeSetup(setup),
      maxGames: MAX_COMPARISON_GAMES,
      budget: budget.peek(),
    };
    return compare(plan, runner, (soFar) => update({ soFar }));
  });
  if (result) update({ soFar: result, isFinished: true });
}
