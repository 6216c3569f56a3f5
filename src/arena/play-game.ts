import type { Answer } from "../bot-api/answer.ts";
import { withBotLimits } from "../game/bot-limits.ts";
import { isOut } from "../game/is-out.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import type { Recording } from "../replays/recording.ts";
import { itemAt } from "../util/lists.ts";
import type { BotInstance, GameRoster } from "./bot-instance.ts";
import { distinctNames } from "./distinct-names.ts";
import type { GameReport } from "./job.ts";
import { Referee, type RunOptions } from "./referee.ts";

interface PlayedGame extends Omit<GameReport, "moves" | "twistRecords" | "answers" | "endAnswers"> {
  recording: Recording;
  /** By seat: any answer to the last position. */
  lastAnswers: (Answer | undefined)[];
}

export interface PlayOptions extends Pick<RunOptions, "isSequential"> {
  /** Is shown each position, the first and the last included. The game waits for it. */
  readonly onPosition?: (game: Recording["game"], roster: GameRoster) => Promise<void>;
}

/** Plays a game among bots, one for each of the setup's seats. It always ends. */
export async function playGame(
  setup: ResolvedSetup,
  bots: readonly BotInstance[],
  { isSequential, onPosition }: PlayOptions = {},
): Promise<PlayedGame> {
  const faults = bots.map(() => 0);
  const firstFaults = bots.map((): string | null => null);
  const referee = new Referee(withBotLimits(setup), bots, (answers) => {
    answers.forEach((answer, seat) => {
      if (!game.isAlive(seat)) diedOn[seat] ??= game.turn;
      if (answer?.move !== null) return;
      faults[seat] = itemAt(faults, seat) + 1;
      firstFaults[seat] ??= answer.fault ?? null;
    });
  });
  const { recording } = referee;
  const { game } = recording;
  const diedOn = bots.map((_, seat) => (game.isAlive(seat) ? null : game.turn));
  const roster = { names: distinctNames(bots.map(({ name }) => name)), seats: bots };

  await Promise.all(bots.map(async (bot, seat) => bot.begin?.(game.observe(seat), roster)));
  await onPosition?.(game, roster);
  await referee.run({ isSequential, afterStep: onPosition && (() => onPosition(game, roster)) });
  const lastAnswers = await Promise.all(
    bots.map(async (bot, seat) => bot.finish?.(game.observe(seat))),
  );

  const { turn, winners, snakes, elapsedMs, twistFailure } = game.position();
  const players = roster.names.map((name, seat) => {
    const snake = itemAt(snakes, seat);
    const { score, body } = snake;
    return { name, score, length: body.length, alive: !isOut(snake), faults: itemAt(faults, seat) };
  });
  const timings = bots.map((bot) => bot.timings);
  const params = bots.map((bot) => bot.params?.declared ?? []);
  return {
    result: { seed: setup.seed, turns: turn, winners, players },
    recording,
    lastAnswers,
    elapsedMs,
    deaths: players.map(({ alive }, seat) =>
      alive ? null : (itemAt(snakes, seat).death?.cause ?? null),
    ),
    diedOn: players.map(({ alive }, seat) => (alive ? null : (diedOn[seat] ?? turn))),
    firstFaults,
    ...(twistFailure && { twistFailure }),
    ...(timings.some(Boolean) && { timings }),
    ...(params.some(({ length }) => length > 0) && { params }),
  };
}
