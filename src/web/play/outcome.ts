/** A finished game in words. */
import type { Position, Snake } from "../../engine/vocabulary.ts";
import type { Options } from "../../game/setup.ts";
import type { Session } from "./session.ts";

export interface Outcome {
  headline: string;
  /** What killed the snake, or else what ended the game. */
  detail: string;
}

/** @param people The seats that people had. */
function outcomeOf(
  position: Position,
  names: readonly string[],
  people: readonly number[],
  options: Options,
): Outcome {
  const { winners, snakes, level } = position;
  const [you] = people.length === 1 ? people : names.length === 1 ? [0] : [];
  const yours = you === undefined ? undefined : snakes[you];
  const list = new Intl.ListFormat("en-GB").format(winners.map((seat) => names[seat] ?? ""));
  const verdict =
    winners.length === 0 ? "A draw." : `${list} ${winners.length > 1 ? "tie" : "wins"}.`;
  const ending = yours?.death
    ? `${fateOf(yours, position, names)}.`
    : limitReached(position, options);

  if (names.length === 1 && winners.length === 1) {
    const feat = level ? "Every level is behind you." : "The whole board is snake.";
    return { headline: people.length > 0 ? "You win!" : `${list} wins!`, detail: ending || feat };
  }
  if (winners.length === 1 && people.some((seat) => winners.includes(seat))) {
    const headline = you === undefined ? `${list} wins!` : "You win!";
    return { headline, detail: ending || "The last snake standing." };
  }
  return {
    headline: "Game Over",
    detail: names.length > 1 ? `${ending} ${verdict}`.trim() : ending,
  };
}

function limitReached({ turn, snakes, winners }: Position, options: Options): string {
  const living = snakes.filter(({ role, alive }) => role === "player" && alive).length;
  if (turn === options.maxTurns) return "The turns ran out.";
  return living > 1 || (living === 1 && winners.length === 0) ? "Nobody ate for too long." : "";
}

/** What killed a snake, without a full stop. */
export function fateOf(
  { death, health }: Snake,
  { snakes }: Position,
  names: readonly string[],
): string {
  const by = death?.by ?? -1;
  const killer = snakes[by]?.role === "enemy" ? "the enemy" : (names[by] ?? "another snake");
  switch (death?.cause) {
    case undefined:
      return "Survived";
    case "wall":
      return "Hit a wall";
    case "self":
      return "Ran into its own body";
    case "snake":
      return `Ran into ${killer}`;
    case "head-on":
      return `Met ${killer} head-on`;
    case "hazard":
      return health === null ? "Hit a hazard" : "Drained by a hazard";
    case "starved":
      return "Starved";
    case "worn-out":
      return "Worn down to its head";
  }
}

export function outcomeOfSession({ match, peopleSeats }: Session): Outcome {
  const { participants, setup } = match.plan;
  const names = participants.map(({ name }) => name);
  return outcomeOf(match.scene.position, names, peopleSeats, setup.options);
}
