import { type Cell, DIRECTIONS, distance, type TwistGame } from "snakeyard/twist";

export const name = "Magnet";
export const summary = "Fruit within four cells is drawn to your head, so just steer near it.";

const REACH = 4;
/** In one step, by all the snakes together. */
const MOST_PULLED = 20;

export function start(game: TwistGame): void {
  game.supplyFood();
}

export function beforeStep(game: TwistGame): void {
  const { snakes, food } = game.position;
  // Fruit goes to where a head is about to be, or it would always trail behind.
  const mouths = snakes.flatMap(({ alive, role, body: [head], heading }, snake) =>
    alive && role === "player" && head ? [game.nextCell(head, game.moves[snake] ?? heading)] : [],
  );
  let pulled = 0;
  for (const fruit of food) {
    if (pulled === MOST_PULLED) return;
    const [mouth, rival] = mouths
      .filter((cell) => distance(cell, fruit) <= REACH)
      .sort((a, b) => distance(a, fruit) - distance(b, fruit));
    // Between two equal pulls it stays, so that no seat is favoured.
    if (!mouth || (rival && distance(rival, fruit) === distance(mouth, fruit))) continue;
    pulled++;
    if (game.place(fruit.kind, stepTowards(game, fruit, mouth))) game.remove(fruit);
  }
}

/** A free neighbour that is nearer to the goal. Of two, it is the one on the straighter line. */
function stepTowards(game: TwistGame, from: Cell, goal: Cell): Cell | null {
  const gap = ({ x, y }: Cell): number => Math.max(Math.abs(x - goal.x), Math.abs(y - goal.y));
  const [cell = null] = DIRECTIONS.map((direction) => game.nextCell(from, direction))
    .filter((next) => distance(next, goal) < distance(from, goal) && game.isFree(next))
    .sort((a, b) => gap(a) - gap(b));
  return cell;
}
