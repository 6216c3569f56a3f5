import type { Answer } from "../bot-api/answer.ts";
import { itemAt } from "../engine/lists.ts";
import type { Seed } from "../engine/random.ts";
import { withBotLimits } from "../game/bot-limits.ts";
import type { ResolvedSetup } from "../game/setup.ts";
import { Recording } from "../replays/recording.ts";
import { distinctNames } from "./names.ts";
import type { Seat } from "./seat.ts";

export interface PlayerResult {
  name: string;
  score: number;
  length: number;
  alive: boolean;
  /** The turns on which it was asked and gave no move. */
  faults: number;
}

/** How a game came out. It is a line of `match --json`, so it may only grow. */
export interface GameResult {
  seed: Seed;
  turns: number;
  winners: number[];
  players: PlayerResult[];
}

export interface PlayedGame {
  result: GameResult;
  recording: Recording;
}

/** Plays a game among bots, one for each of the setup's seats. It always ends. */
export async function playGame(setup: ResolvedSetup, seats: readonly Seat[]): Promise<PlayedGame> {
  if (seats.length !== setup.players) {
    throw new RangeError(`A game for ${setup.players} was given ${seats.length} seats.`);
  }
  const recording = new Recording(withBotLimits(setup));
  const { game } = recording;
  const faults = seats.map(() => 0);

  while (!game.over) {
    // All are asked before any is waited for, so that slow bots think side by side.
    const asked = seats.map((seat, index) =>
      game.isAlive(index) ? seat.answer(game.observe(index)) : null,
    );
    const answers = asked.every(isReady) ? asked : await Promise.all(asked.map(async (one) => one));
    answers.forEach((answer, index) => {
      if (answer?.move === null) faults[index] = itemAt(faults, index) + 1;
    });
    recording.step(answers.map((answer) => answer?.move ?? null));
  }

  const { turn, winners, snakes } = game.position();
  const players = distinctNames(seats.map(({ name }) => name)).map((name, index) => {
    const { score, body, alive } = itemAt(snakes, index);
    return { name, score, length: body.length, alive, faults: itemAt(faults, index) };
  });
  return { result: { seed: setup.seed, turns: turn, winners, players }, recording };
}

/** Waiting costs more than a quick bot's move, so a ready answer is taken as it is. */
function isReady(answer: Answer | Promise<Answer> | null): answer is Answer | null {
  return answer === null || "move" in answer;
}
