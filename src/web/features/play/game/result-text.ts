/** A finished game in words and figures, all taken from the game itself. */
import { isOut } from "../../../../game/is-out.ts";
import { itemAt } from "../../../../util/lists.ts";
import { allCounted, allOf } from "../../../../util/text.ts";
import { causeOfDeath, describeCause } from "../../../lib/game-view/cause-of-death.ts";
import { type Match, peopleSeatsOf } from "./match.ts";

interface ResultText {
  headline: string;
  /** How the lone person died, what ended the game, and why its winner won. */
  detail: string;
}

export function resultTextOf(match: Match): ResultText {
  const { players, setup } = match.plan;
  const { position } = match.scene;
  const { winners, snakes, level, twistFailure } = position;
  if (twistFailure) return { headline: "A twist failed", detail: twistFailure.message };

  const { endReason } = match.recording.game;
  const names = players.map(({ name }) => name);
  const people = peopleSeatsOf(match.plan);
  const you = people.length === 1 ? people[0] : undefined;
  const nameOf = (seat: number): string => (seat === you ? "you" : itemAt(names, seat));
  const subjectOf = (seat: number): string => (seat === you ? "You" : itemAt(names, seat));

  const [first = 0] = winners;
  const who = allOf(winners.map((seat, at) => (at === 0 ? subjectOf : nameOf)(seat)));
  const [is, wins] = first === you ? ["are", "win"] : ["is", "wins"];
  const isTie = winners.length > 1;
  const hasWon =
    winners.length > 0 && (people.length === 0 || people.some((seat) => winners.includes(seat)));
  const isOneLevel = endReason === "last-level" && setup.levels.length === 1;
  const headline = !hasWon
    ? "Game Over"
    : isTie
      ? "A tie!"
      : isOneLevel
        ? "Level complete!"
        : `${who} ${wins}!`;

  const followed = names.length === 1 ? 0 : you;
  const sentences = [];
  if (followed !== undefined && isOut(itemAt(snakes, followed))) {
    const fate = causeOfDeath(position, followed, names, followed === you);
    sentences.push(`${subjectOf(followed)} ${fate}`);
  }
  if (endReason === "time-limit") sentences.push("Time is up");
  if (endReason === "turn-limit") sentences.push("The turns ran out");
  if (endReason === "stall-limit") sentences.push("Nobody ate for too long");

  if (endReason === "twist") {
    const named = allOf(winners.map(nameOf));
    const outcome = named
      ? `and made ${named} the ${isTie ? "winners" : "winner"}`
      : "with no winner";
    sentences.push(`A twist ended the game, ${outcome}`);
    // It often says why, and on a phone the result covers the line where it did.
    if (position.message) sentences.unshift(position.message);
  } else if (endReason === "full-board") {
    const board = level
      ? `level ${level.index + 1} of ${setup.levels.length}, which ends the game`
      : "the whole board";
    sentences.push(`${who} filled ${board}`);
  } else if (endReason === "last-level") {
    const cleared = isOneLevel
      ? `“${itemAt(setup.levels, 0).name}”`
      : allCounted(setup.levels.length, "levels");
    sentences.push(`${who} cleared ${cleared}`);
  } else if (endReason === "last-survivor") {
    sentences.push(`${who} ${is} the last snake standing`);
  } else if (names.length > 1 && winners.length === 0) {
    sentences.push("Nobody is left, so it is a draw");
  } else if (names.length > 1) {
    const { score } = itemAt(snakes, first);
    const rivals = snakes.filter((_, seat) => seat < names.length && !winners.includes(seat));
    const next = Math.max(...rivals.map((rival) => rival.score));
    const margin =
      next >= score
        ? "among the snakes still alive"
        : isTie
          ? `with ${score}`
          : `${score} to ${next}`;
    sentences.push(`${who} ${isTie ? "tie" : wins} on points, ${margin}`);
  }
  return { headline, detail: sentences.map(withFullStop).join(" ") };
}

/** A twist's words may bring its own. */
function withFullStop(sentence: string): string {
  return /[.!?]$/.test(sentence) ? sentence : `${sentence}.`;
}

interface SeatResult {
  seat: number;
  name: string;
  won: boolean;
  /** Null for a snake that lived. */
  fate: string | null;
  /** In a mode where snakes come back, this counts and not the steps survived. */
  cutOffs?: number;
  /** The steps that it survived. */
  turns: number;
  gained: number;
  /** With what death took, so that start + gained - lost is the score. */
  lost: number;
  score: number;
}

/** How each snake did, winners first. */
export function resultsOf({ scene: { position }, plan, tallies }: Match): SeatResult[] {
  const names = plan.players.map(({ name }) => name);
  return tallies
    .map(({ startScore, gained, diedOnTurn }, seat) => {
      const snake = itemAt(position.snakes, seat);
      const { score, cutOffs } = snake;
      return {
        seat,
        name: itemAt(names, seat),
        won: position.winners.includes(seat),
        fate: isOut(snake) ? describeCause(position, seat, names) : null,
        cutOffs,
        turns: diedOnTurn === null || !isOut(snake) ? position.turn : diedOnTurn - 1,
        gained,
        lost: startScore + gained - score,
        score,
      };
    })
    .sort((a, b) => +b.won - +a.won || b.score - a.score || b.turns - a.turns);
}
