/** Bots play the home screen's games while the app is built, so it opens with no bot's code. */
import { createBuiltInBot } from "../../../arena/built-in-bot.ts";
import { Referee } from "../../../arena/referee.ts";
import type { ResolvedSetup } from "../../../game/setup.ts";
import { MODES } from "../../../modes/index.ts";
import { listOf } from "../../../util/lists.ts";
import { DEMO_BOT, demoSetup, FIRST_DEMO_SEED, thumbnailSetup } from "./demo-setups.ts";

const THUMBNAIL_BOT = "careful";

/** Each game is a string of moves for each seat. */
export interface Recordings {
  firstDemo: readonly string[];
  /** By the mode's id. */
  thumbnails: Record<string, readonly string[]>;
}

export async function compute(): Promise<Recordings> {
  const thumbnails: Recordings["thumbnails"] = {};
  for (const mode of MODES) {
    thumbnails[mode.id] = await record(
      thumbnailSetup(mode),
      THUMBNAIL_BOT,
      mode.presentation.poster.turns,
    );
  }
  return { firstDemo: await record(demoSetup(FIRST_DEMO_SEED), DEMO_BOT), thumbnails };
}

async function record(
  setup: ResolvedSetup,
  bot: string,
  maxSteps?: number,
): Promise<readonly string[]> {
  const bots = listOf(setup.players, (seat) => createBuiltInBot(bot, setup.seed, seat));
  const referee = new Referee(setup, bots);
  await referee.run({ maxSteps });
  return referee.recording.moves;
}
