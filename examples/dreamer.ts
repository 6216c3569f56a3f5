/**
 * Searches with `simulate`. For each safe move it plays out short random futures by the real rules,
 * and takes the move whose futures went best. It stops dreaming when its budget runs low.
 */
import {
  budgetLeft,
  type Direction,
  type Game,
  mark,
  nextCell,
  safeMoves,
  shortestPath,
  simulate,
  type Turn,
  visibleFood,
} from "snakeyard/bot";

export const name = "Dreamer";
export const color = "#8e6bbf";

const DEPTH = 10;
const MAX_ROUNDS = 8;
/** Enough to finish a round that has begun. */
const RESERVE = 0.6;
/** What heading for food is worth, in steps survived. */
const HUNGER = 1.5;

export function move(turn: Turn): Direction {
  const moves = safeMoves(turn);
  const towardFood = shortestPath(turn, visibleFood(turn))?.[0];
  // Where the board is hidden there is nothing to simulate.
  const game = moves.length > 1 ? simulate(turn) : null;
  if (!game) return towardFood ?? moves[0] ?? turn.you.heading;

  const choices = moves.map((way) => ({ way, worth: 0 }));
  for (let round = 0; round < MAX_ROUNDS; round++) {
    for (const choice of choices) {
      choice.worth += stepsSurvived(game.clone(), turn, choice.way);
      if (choice.way === towardFood) choice.worth += HUNGER;
    }
    if (budgetLeft() < RESERVE) break;
  }
  for (const { way, worth } of choices) mark(nextCell(turn, way), String(worth));
  return choices.reduce((best, choice) => (choice.worth > best.worth ? choice : best)).way;
}

/** Plays one future, in which every snake takes safe moves at random after our first. */
function stepsSurvived(game: Game, { you, board }: Turn, first: Direction): number {
  const players = board?.snakes.filter(({ role }) => role === "player") ?? [];
  for (let step = 0; step < DEPTH; step++) {
    const moves = players.map((_, seat) => anyOf(game.safeMoves(seat)));
    if (step === 0) moves[you.seat] = first;
    if (moves[you.seat] === null) return step;
    game.step(moves);
    if (game.over) return game.position().winners.includes(you.seat) ? DEPTH : step;
  }
  return DEPTH;
}

function anyOf(moves: readonly Direction[]): Direction | null {
  return moves[Math.floor(Math.random() * moves.length)] ?? null;
}
