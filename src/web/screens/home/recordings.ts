/** Bots play the home screen's games while the app is built, so it opens with no bot's code. */
import { createBuiltInBot } from "../../../arena/built-in-bot.ts";
import { listOf } from "../../../util/lists.ts";
import type { ResolvedSetup } from "../../../game/setup.ts";
import { MODES } from "../../../modes/index.ts";
import { Recording } from "../../../replays/recording.ts";
import { FIRST_SHOW_SEED, posterSetup, SHOW_BOT, showSetup } from "./show.ts";

const POSTER_BOT = "careful";

/** Each game is a string of moves for each seat. */
export interface Recordings {
  firstShow: readonly string[];
  /** By the mode's id. */
  posters: Record<string, readonly string[]>;
}

export async function compute(): Promise<Recordings> {
  const posters: Recordings["posters"] = {};
  for (const mode of MODES) {
    posters[mode.id] = await record(posterSetup(mode), POSTER_BOT, mode.presentation.poster.turns);
  }
  return { firstShow: await record(showSetup(FIRST_SHOW_SEED), SHOW_BOT), posters };
}

async function record(
  setup: ResolvedSetup,
  bot: string,
  turns = Infinity,
): Promise<readonly string[]> {
  const recording = new Recording(setup);
  const { game } = recording;
  const seats = listOf(setup.players, (seat) => createBuiltInBot(bot, setup.seed, seat));
  while (!game.over && game.turn < turns) {
    const moves = seats.map(async (seat, index) =>
      game.isAlive(index) ? (await seat.answer(game.observe(index))).move : null,
    );
    recording.step(await Promise.all(moves));
  }
  return recording.moves;
}
