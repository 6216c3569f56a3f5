/** Opens a game of the event in the Workshop's debugger. */
import type { Answer } from "../../../../bot-api/answer.ts";
import { ME_PATH, type OwnGame } from "../../../../protocol/competition/participant.ts";
import { workerEntrant } from "../../../bots/worker-entrant.ts";
import { Refusal, troubleOf } from "../../../event/api.ts";
import { Timeline } from "../../replay/timeline.ts";
import { chosenTab } from "../../workshop/GamePane.tsx";
import { type PlayedGame, run, running, show } from "../../workshop/runs.ts";
import { askAsMember } from "./membership.ts";

const NOT_FOUND = 404;
/** As at the host, so that faults read the same. */
const FILE = "bot.ts";

export async function openOwnGame(id: number): Promise<void> {
  run.peek()?.projector.pause();
  const played = await running.start(async () => playAgain(await fetchGame(id)));
  if (!played) return;
  show(played);
  chosenTab.value = "This turn";
}

async function fetchGame(id: number): Promise<OwnGame> {
  try {
    return await askAsMember<OwnGame>("GET", `${ME_PATH}/games/${id}`);
  } catch (cause) {
    const isGone = cause instanceof Refusal && cause.status === NOT_FOUND;
    const why = isGone ? "The ladder has played on since. Choose a newer one." : troubleOf(cause);
    throw new Error(`That game can't be opened. ${why}`, { cause });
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
  const seated = entrant.create(timeline.setup.seed, seat);
  const asked: Promise<Answer>[] = [];
  // The worker answers in order. Waiting for each answer would cost a busy page a frame a turn.
  for (let step = 0; step < timeline.turns; step++) {
    const turn = timeline.gameAt(step).observe(seat);
    if (!turn.you.alive) break;
    asked.push(Promise.resolve(seated.answer(turn)));
  }
  const answers = await Promise.all(asked);
  await seated.leave?.();
  const participants = replay.players.map(({ name }, index) =>
    index === seat ? { name, bot: FILE, source } : { name },
  );
  const origin = `Event game ${id}, by version ${version}.`;
  return { setup: replay.setup, moves: replay.moves, participants, seat, answers, budget, origin };
}
