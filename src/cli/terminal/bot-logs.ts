import type { GameReport } from "../../arena/job.ts";
import type { Answer } from "../../bot-api/answer.ts";
import { itemAt } from "../../util/lists.ts";
import { linesOf } from "../../util/text.ts";

/** What the bots logged and marked in a game, and their faults: on every turn, or on faulty ones. */
export function* describeAnswers(
  { result, answers = {} }: GameReport,
  withLogs: boolean,
): Generator<string> {
  const seats = Object.entries(answers);
  const steps = Math.max(0, ...seats.map(([, list]) => list.length));
  // A game from a position need not start at turn 0.
  const firstTurn = result.turns - steps;
  for (let step = 0; step < steps; step++) {
    for (const [seat, list] of seats) {
      const answer = list[step];
      if (!answer) continue;
      const { name } = itemAt(result.players, Number(seat));
      for (const line of linesOfAnswer(answer, withLogs)) {
        yield `[seed ${result.seed}, turn ${firstTurn + step}] ${name}: ${line}`;
      }
    }
  }
}

export function linesOfAnswer({ log, marks = [], fault }: Answer, withLogs: boolean): string[] {
  const faults = fault === undefined ? [] : linesOf(`fault: ${fault}`);
  // What a bot wrote as it failed, such as a traceback, is part of the reason.
  if (!withLogs && fault === undefined) return [];
  return [
    ...(log ? linesOf(log.trimEnd()) : []),
    ...marks.map(({ x, y, label }) => `mark (${x}, ${y}) ${label}`.trimEnd()),
    ...faults,
  ];
}
