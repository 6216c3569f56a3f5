/** Opens a game of the event in the Workshop's debugger. */
import type { Answer } from "../../../../bot-api/answer.ts";
import { ME_PATH, type OwnGame } from "../../../../protocol/event/participant.ts";
import { workerEntrant } from "../../../bots/index.ts";
import { troubleOf } from "../../../event/api.ts";
import { Timeline } from "../../replay/timeline.ts";
import { chosenTab } from "../../workshop/GamePane.tsx";
import { type PlayedGame, running, show } from "../../workshop/runs.ts";
import { askAsMember } from "./membership.ts";

const FILE = "bot.ts";

export async function openOwnGame(id: number): Promise<void> {
  const played = await running.start(async () => playAgain(await fetchGame(id)));
  if (!played) return;
  show(played);
  chosenTab.value = "This turn";
}

async function fetchGame(id: number): Promise<OwnGame> {
  try {
    return await askAsMember<OwnGame>("GET", `${ME_PATH}/games/${id}`);
  } catch (cause) {
    throw new Error(`That game can't be opened. ${troubleOf(cause)}`, { cause });
  }
}

/** The bot is shown each recorded position in order, and so says all that it said at the host. */
async function playAgain({
  id,
  replay,
  source,
  version,
  seat,
  budget,
}: OwnGame): Promise<PlayedGame> {
  const timeline = new Timeline(replay);
  const entrant = workerEntrant({ kind: "sandboxed", file: FILE, source }, budget);
  const seated = entrant.sit(timeline.setup.seed, seat);
  const answers: Answer[] = [];
  try {
    for (let step = 0; step < timeline.turns; step++) {
      const turn = timeline.gameAt(step).observe(seat);
      if (!turn.you.alive) break;
      answers.push(await seated.answer(turn));
    }
  } finally {
    await seated.leave?.();
  }
  const participants = replay.players.map(({ name }, index) =>
    index === seat ? { name, bot: FILE, source } : { name },
  );
  const origin = `Event game ${id}, by version ${version}.`;
  return { setup: replay.setup, moves: replay.moves, participants, seat, answers, origin };
}
