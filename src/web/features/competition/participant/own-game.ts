/** Opens a game of the competition in the Workshop's debugger. */
import type { PortableBot } from "../../../../arena/job.ts";
import type { Answer } from "../../../../bot-api/answer.ts";
import { isOut } from "../../../../game/is-out.ts";
import { botFileOf } from "../../../../protocol/competition/bot-code.ts";
import { ME_PATH, type OwnGame } from "../../../../protocol/competition/participant.ts";
import { loadWorkerBot } from "../../../lib/bots/worker-bot-factory.ts";
import { Timeline } from "../../../lib/playback/timeline.ts";
import { debugGame, type RecordedRun } from "../../workshop/index.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { isRefusal } from "../shared/host-api.ts";
import { requestAsMember } from "./membership.ts";

export function openOwnGame(id: number): Promise<void> {
  return debugGame(async () => rerunOwnBot(await fetchGame(id)));
}

async function fetchGame(id: number): Promise<OwnGame> {
  try {
    return await requestAsMember<OwnGame>("GET", `${ME_PATH}/games/${id}`);
  } catch (cause) {
    const why = isRefusal(cause, "notFound")
      ? "The ladder has played on since. Choose a newer one."
      : describeRequestError(cause);
    throw new Error(`That game can't be opened. ${why}`, { cause });
  }
}

/**
 * The bot is shown each recorded position in order, and so gives the answers and logs that it gave
 * at the host.
 */
async function rerunOwnBot(game: OwnGame): Promise<RecordedRun> {
  const { id, replay, source, version, seat, budget } = game;
  const timeline = new Timeline(replay);
  const bot: PortableBot = { kind: "sandboxed", file: botFileOf(game), source };
  const instance = await loadWorkerBot(bot, timeline.setup.seed, seat, budget);
  const asked: Promise<Answer | null>[] = [];
  // The worker answers in order. Waiting for each answer would cost a busy page a frame a turn.
  for (let step = 0; step < timeline.turns; step++) {
    const turn = timeline.gameAt(step).observe(seat);
    if (isOut(turn.you)) break;
    asked.push(Promise.resolve(turn.you.alive ? instance.answer(turn) : null));
  }
  const answers = await Promise.all(asked);
  await instance.leave?.();
  const players = replay.players.map(({ name }, index) =>
    index === seat ? { name, bot } : { name },
  );
  const origin = `Event game ${id}, by version ${version}.`;
  const { setup, moves, twistRecords } = replay;
  return { setup, moves, twistRecords, players, seat, answers, budget, origin };
}
