import type { Answer } from "../bot-api/answer.ts";
import { resolveSetup } from "../game/setup.ts";
import type { TwistLoader } from "../game/twists/twist-program.ts";
import { withTwistsLoaded } from "../game/twists/twisted-setup.ts";
import { answeringWith, type BotFactory, type BotInstance } from "./bot-instance.ts";
import type { GameReport, Job } from "./job.ts";
import { playGame } from "./play-game.ts";

/** Plays a job on this thread. Every bot is released afterwards, however the game ends. */
export async function playJob<Bot>(
  job: Job<Bot>,
  factoryFor: (bot: Bot, budget: number) => Promise<BotFactory>,
  loadTwist: TwistLoader,
): Promise<GameReport> {
  const setup = await withTwistsLoaded(resolveSetup(job.setup), loadTwist);
  const factories: BotFactory[] = [];
  for (const bot of job.bots) factories.push(await factoryFor(bot, job.budget));

  const answers: Record<number, (Answer | null)[]> = {};
  const firstTurn = setup.position?.turn ?? 0;
  const bots: BotInstance[] = [];
  try {
    factories.forEach((factory, seat) => {
      const bot = factory.create(setup.seed, seat);
      bots.push(
        job.keepsAnswersOf?.includes(seat)
          ? keepingAnswers(bot, (answers[seat] = []), firstTurn)
          : bot,
      );
    });
    const { recording, lastAnswers, ...report } = await playGame(setup, bots);
    const endAnswers = (job.keepsAnswersOf ?? []).flatMap((seat) => {
      const answer = lastAnswers[seat];
      return answer ? [[seat, answer] as const] : [];
    });
    const { twistRecords, turn } = recording.game;
    for (const [seat, list] of Object.entries(answers)) {
      if (report.result.players[Number(seat)]?.alive) padTo(list, turn - firstTurn);
    }
    return {
      ...report,
      ...(job.keepsMoves && { moves: recording.moves }),
      ...(job.keepsMoves && twistRecords.length > 0 && { twistRecords }),
      ...(job.keepsAnswersOf && { answers }),
      ...(endAnswers.length > 0 && { endAnswers: Object.fromEntries(endAnswers) }),
    };
  } finally {
    await Promise.all(bots.map(async (bot) => bot.leave?.()));
  }
}

function keepingAnswers(
  bot: BotInstance,
  answers: (Answer | null)[],
  firstTurn: number,
): BotInstance {
  const keep = (answer: Answer): Answer => {
    answers.push(answer);
    return answer;
  };
  return answeringWith(bot, (turn) => {
    padTo(answers, turn.turn - firstTurn);
    const answer = bot.answer(turn);
    return "move" in answer ? keep(answer) : answer.then(keep);
  });
}

/** For the steps that a snake has waited to come back. */
function padTo(answers: (Answer | null)[], steps: number): void {
  while (answers.length < steps) answers.push(null);
}
