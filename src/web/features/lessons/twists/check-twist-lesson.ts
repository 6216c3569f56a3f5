import type { Runner } from "../../../../arena/job.ts";
import { DEFAULT_BUDGET } from "../../../../bot-api/answer.ts";
import { startGame } from "../../../../game/game.ts";
import { storeSetup } from "../../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import type { TwistFile } from "../../../../game/twists/twist-program.ts";
import { playThrough, recordedSetup } from "../../../../replays/playback.ts";
import { checkOnSeeds, type LessonCheck } from "../check-lesson.ts";
import { CURIOUS_BOT } from "./curious-bot.ts";
import type { Moment, TwistLesson } from "./twist-lesson.ts";

/** How long a bot tries a twist, in a check and in the Workshop, where the check's games are watched. */
export const TWIST_TRIAL_TURNS = 300;

/** Lets a bot play the twist, once for each of the lesson's seeds. */
export function checkTwistLesson(
  lesson: TwistLesson,
  twist: TwistFile,
  runner: Runner,
): Promise<LessonCheck> {
  return checkOnSeeds(lesson, async (seed) => {
    const options = { ...lesson.setup.options, maxTurns: TWIST_TRIAL_TURNS };
    const setup = storeSetup(
      resolveSetup({ ...lesson.setup, options, seed, players: 1, twists: [twist] }),
    );
    const job = { setup, bots: [CURIOUS_BOT], budget: DEFAULT_BUDGET, keepsMoves: true };
    const { moves = [], twistRecords, twistFailure } = await runner.run(job);
    if (twistFailure)
      return { passed: false, note: `It stopped the game. ${twistFailure.message}` };

    const game = startGame(recordedSetup({ setup, twistRecords }));
    const moments = Array.from(playThrough(game, moves), (): Moment => ({
      position: game.position(),
      events: game.events(),
    }));
    const wasEndedByTwist = game.endReason === "twist";
    const fault = lesson.findFault({ info: twist, moments, wasEndedByTwist });
    return { passed: fault === null, note: fault ?? "It met the goal." };
  });
}
