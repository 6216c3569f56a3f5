import type { Answer } from "../bot-api/answer.ts";
import { itemAt } from "../util/lists.ts";
import { withBotLimits } from "../game/bot-limits.ts";
import type { ResolvedSetup } from "../game/setup.ts";
import { Recording } from "../replays/recording.ts";
import type { Report } from "./job.ts";
import { distinctNames } from "./names.ts";
import type { BotInstance, GameRoster } from "./bot-instance.ts";

export interface PlayedGame extends Omit<Report, "moves" | "answers"> {
  recording: Recording;
}

export interface PlayOptions {
  /** Whether each bot is asked only once the one before it has answered. */
  readonly isSequential?: boolean;
  /** Is shown each position, the first and the last included. The game waits for it. */
  readonly onPosition?: (game: Recording["game"], table: GameRoster) => Promise<void>;
}

/** Plays a game among bots, one for each of the setup's seats. It always ends. */
export async function playGame(
  setup: ResolvedSetup,
  seats: readonly BotInstance[],
  { isSequential, onPosition }: PlayOptions = {},
): Promise<PlayedGame> {
  if (seats.length !== setup.players) {
    throw new RangeError(`A game for ${setup.players} was given ${seats.length} seats.`);
  }
  const recording = new Recording(withBotLimits(setup));
  const { game } = recording;
  const faults = seats.map(() => 0);
  const firstFaults = seats.map((): string | null => null);
  const diedOn = seats.map((_, index) => (game.isAlive(index) ? null : game.turn));
  const table = { names: distinctNames(seats.map(({ name }) => name)), seats };
  const ask = (seat: BotInstance, index: number): Answer | Promise<Answer> | null =>
    game.isAlive(index) ? seat.answer(game.observe(index)) : null;

  await Promise.all(seats.map(async (seat, index) => seat.begin?.(game.observe(index), table)));
  await onPosition?.(game, table);
  while (!game.over) {
    // All are asked before any is waited for, so that slow bots think side by side.
    const asked = isSequential ? await oneByOne(seats, ask) : seats.map(ask);
    const answers = asked.every(isReady) ? asked : await Promise.all(asked.map(async (one) => one));
    answers.forEach((answer, index) => {
      if (answer?.move !== null) return;
      faults[index] = itemAt(faults, index) + 1;
      firstFaults[index] ??= answer.fault ?? null;
    });
    recording.step(answers.map((answer) => answer?.move ?? null));
    for (let index = 0; index < seats.length; index++) {
      if (!game.isAlive(index)) diedOn[index] ??= game.turn;
    }
    if (onPosition) await onPosition(game, table);
  }
  await Promise.all(seats.map(async (seat, index) => seat.finish?.(game.observe(index))));

  const { turn, winners, snakes, elapsedMs } = game.position();
  const players = table.names.map((name, index) => {
    const { score, body, alive } = itemAt(snakes, index);
    return { name, score, length: body.length, alive, faults: itemAt(faults, index) };
  });
  const timings = seats.map((seat) => seat.timings);
  return {
    result: { seed: setup.seed, turns: turn, winners, players },
    recording,
    elapsedMs,
    deaths: seats.map((_, index) => itemAt(snakes, index).death?.cause ?? null),
    diedOn,
    firstFaults,
    ...(timings.some(Boolean) && { timings }),
  };
}

async function oneByOne(
  seats: readonly BotInstance[],
  ask: (seat: BotInstance, index: number) => Answer | Promise<Answer> | null,
): Promise<(Answer | null)[]> {
  const answers = [];
  for (const [index, seat] of seats.entries()) answers.push(await ask(seat, index));
  return answers;
}

/** Waiting costs more than a quick bot's move, so a ready answer is taken as it is. */
function isReady(answer: Answer | Promise<Answer> | null): answer is Answer | null {
  return answer === null || "move" in answer;
}
