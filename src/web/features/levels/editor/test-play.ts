import { effect, signal } from "@preact/signals";
import { withBotLimits } from "../../../../game/bot-limits.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { withTwistsInspected } from "../../../../levels/carried-twists.ts";
import { levelOf } from "../../../../levels/level-file.ts";
import type { LevelPlan } from "../../../../levels/level-plan.ts";
import { campaign } from "../../../../modes/campaign.ts";
import { messageOf } from "../../../../util/errors.ts";
import { route } from "../../../lib/browser/route.ts";
import { symbolOf } from "../../../lib/input/key-symbol.ts";
import { isOutsideGame, steeringOf } from "../../../lib/input/keys.ts";
import { inspectTwist } from "../../../lib/twists/inspect-twist.ts";
import { randomId } from "../../../lib/util/random-id.ts";
import {
  currentGame,
  leaveGame,
  type MatchPlan,
  PERSON,
  playersOf,
  startMatch,
} from "../../play/index.ts";
import type { EditorState } from "./editor-state.ts";

export const PLAY_KEY = "T";

/** The built-in bot that tries a level, for this visit. */
export const testBot = signal("careful");

/** Plays the edited level as a campaign of one level. Leaving the game shows the editor again. */
export function testPlay(editor: EditorState, seatChoice: string = PERSON): void {
  editor.cancelStroke();
  const error = editor.problems.value.find(({ severity }) => severity === "error");
  if (error) {
    if (error.cells[0]) editor.seek(error.cells[0]);
    editor.actionError.value = `Not yet. ${error.message}`;
    return;
  }
  startGameOn(editor.plan.value, seatChoice).catch((fault: unknown) => {
    editor.actionError.value = messageOf(fault);
  });
}

async function startGameOn(plan: LevelPlan, seatChoice: string): Promise<void> {
  const page = route.peek();
  const levels = await withTwistsInspected([levelOf(plan)], inspectTwist);
  // While its twists loaded, the player may have left, or pressed again.
  if (route.peek() !== page || currentGame.peek()) return;
  const planGame = (): MatchPlan => {
    const setup = resolveSetup({ mode: campaign.id, seed: randomId(), players: 1, levels });
    return {
      setup: seatChoice === PERSON ? setup : withBotLimits(setup),
      players: playersOf([seatChoice]),
      unranked: true,
    };
  };
  startMatch(planGame(), planGame);
  returnByPlayKey();
}

/** Until the game is left, the key that began it ends it, unless the player steers with that. */
function returnByPlayKey(): void {
  const leave = (event: KeyboardEvent): void => {
    if (symbolOf(event) !== PLAY_KEY || isOutsideGame(event) || steeringOf(event.code, 1)) return;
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
