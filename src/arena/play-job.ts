import type { Answer } from "../bot-api/answer.ts";
import { resolveSetup } from "../game/setup.ts";
import type { Job, Report } from "./job.ts";
import { playGame } from "./play-game.ts";
import { answeringWith, type BotFactory, type BotInstance } from "./bot-instance.ts";

/** Plays a job on this thread. Every seat is left afterwards, however the game ends. */
export async function playJob<Bot>(
  job: Job<Bot>,
  entrantFor: (bot: Bot, budget: number) => Promise<BotFactory>,
): Promise<Report> {
  const setup = resolveSetup(job.setup);
  const entrants: BotFactory[] = [];
  for (const bot of job.bots) entrants.push(await entrantFor(bot, job.budget));

  const answers: Record<number, Answer[]> = {};
  const seats: BotInstance[] = [];
  try {
    entrants.forEach((entrant, index) => {
      const seat = entrant.create(setup.seed, index);
      seats.push(job.keepsAnswersOf?.includes(index) ? noting(seat, (answers[index] = [])) : seat);
    });
    const { recording, ...report } = await playGame(setup, seats);
    return {
      ...report,
      ...(job.keepsMoves && { moves: recording.moves }),
      ...(job.keepsAnswersOf && { answers }),
    };
  } finally {
    await Promise.all(seats.map(async (seat) => seat.leave?.()));
  }
}

function noting(seat: BotInstance, answers: Answer[]): BotInstance {
  const note = (answer: Answer): Answer => {
    answers.push(answer);
    return answer;
  };
  return answeringWith(seat, (turn) => {
    const answer = seat.answer(turn);
    return "move" in answer ? note(answer) : answer.then(note);
  });
}
