import { effect, signal } from "@preact/signals";
import { messageOf } from "../../util/errors.ts";
import { withBotLimits } from "../../game/bot-limits.ts";
import { resolveSetup } from "../../game/setup.ts";
import { levelOf } from "../../levels/level-file.ts";
import { campaign } from "../../modes/campaign.ts";
import { isForeign, steeringOf } from "../input/keys.ts";
import { PERSON } from "../play/choices.ts";
import { currentGame, leaveGame, startGame } from "../play/current-game.ts";
import type { MatchPlan } from "../play/match.ts";
import { freshSeed, participantsOf } from "../play/plan.ts";
import type { Draft } from "./draft.ts";
import { symbolOf } from "./tools.ts";

export const PLAY_KEY = "T";

/** The built-in bot that tries a level, for this visit. */
export const tryingBot = signal("careful");

/** Plays the draft as a campaign of one level. Leaving the game shows the editor again. */
export function testPlay(draft: Draft, holder: string = PERSON): void {
  draft.cancelStroke();
  const error = draft.problems.value.find(({ severity }) => severity === "error");
  if (error) {
    if (error.cells[0]) draft.seek(error.cells[0]);
    draft.refusal.value = `Not yet. ${error.message}`;
    return;
  }
  const planGame = (): MatchPlan => {
    const levels = [levelOf(draft.plan.value)];
    const setup = resolveSetup({ mode: campaign.id, seed: freshSeed(), players: 1, levels });
    return {
      setup: holder === PERSON ? setup : withBotLimits(setup),
      participants: participantsOf([holder]),
      unranked: true,
    };
  };
  try {
    startGame(planGame(), planGame);
    returnByPlayKey();
  } catch (fault) {
    draft.refusal.value = messageOf(fault);
  }
}

/** Until the game is left, the key that began it ends it, unless the player steers with that. */
function returnByPlayKey(): void {
  const leave = (event: KeyboardEvent): void => {
    if (symbolOf(event) !== PLAY_KEY || isForeign(event) || steeringOf(event.code, 1)) return;
    event.stopImmediatePropagation();
    if (!event.repeat) leaveGame();
  };
  addEventListener("keydown", leave, true);
  const stop = effect(() => {
    if (currentGame.value) return;
    removeEventListener("keydown", leave, true);
    stop();
  });
}
