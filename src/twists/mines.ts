import { type BoardItem, type Cell, distance, type TwistGame } from "snakeyard/twist";

export const name = "Mines";
export const summary = "Keep your head out of the rings round a mine when its count runs out.";
export const items = {
  mine: { shape: "mine", color: "#3b4252", solid: true },
  "danger ring": { shape: "ring", color: "#f0532d" },
  flame: { shape: "flame", color: "#ff8a1f" },
};

/** A new mine is at least so many steps from every head. */
const WARNING = 5;
const FIRST_COUNT = 9;
const LAST_RING_COUNT = 3;
const STEPS_PER_COUNT = 3;
const REACH = 2;
const CELLS_PER_MINE = 100;
const MOST_MINES = 8;

export function start(game: TwistGame): void {
  layMine(game);
}

export function afterStep(game: TwistGame): void {
  if (game.position.turn % STEPS_PER_COUNT !== 0) return;
  const { items: lying } = game.position;
  for (const flame of lying.filter(({ kind }) => kind === "flame").slice(0, 200))
    game.remove(flame);
  for (const mine of mines(game).slice(0, MOST_MINES)) {
    const count = Number(mine.label ?? FIRST_COUNT) - 1;
    game.remove(mine);
    if (count > 0) arm(game, mine, Math.min(count, FIRST_COUNT));
    else explode(game, mine, lying);
  }
  if (game.random(2) === 0) layMine(game);
}

/** Only the cells that were shown to be dangerous are. The flames that follow do no harm. */
function explode(game: TwistGame, mine: Cell, lying: BoardItem[]): void {
  const isNear = (cell: Cell): boolean => distance(cell, mine) <= REACH;
  for (const { kind, snake, at } of game.events) {
    if (kind === "danger ring" && isNear(at)) game.kill(snake, "was blown up by a mine");
  }
  const rings = lying.filter((item) => item.kind === "danger ring" && isNear(item));
  for (const ring of rings) game.remove(ring);
  for (const cell of [mine, ...rings]) game.place("flame", cell);
}

/** Of a few good places it takes the one nearest to a fruit, where it is most in the way. */
function layMine(game: TwistGame): void {
  const { width, height, food } = game.position;
  const others = mines(game);
  if (others.length >= Math.min(MOST_MINES, (width * height) / CELLS_PER_MINE)) return;
  const bait = food[game.random(food.length || 1)];
  const [mine] = Array.from({ length: 8 }, () => game.freeCell())
    .filter((cell) => cell !== null)
    .filter((cell) => others.every((other) => distance(other, cell) > 2 * REACH))
    .filter((cell) => game.headDistance(cell) >= WARNING && game.canBlock(cell))
    .sort((a, b) => (bait ? distance(a, bait) - distance(b, bait) : 0));
  if (mine) arm(game, mine, FIRST_COUNT);
}

function arm(game: TwistGame, mine: Cell, count: number): void {
  game.place("mine", mine, { label: String(count) });
  // A cell that a snake lay on gets its ring later, but never at short notice.
  if (count < LAST_RING_COUNT) return;
  for (let x = mine.x - REACH; x <= mine.x + REACH; x++) {
    for (let y = mine.y - REACH; y <= mine.y + REACH; y++) {
      const cell = { x, y };
      if (distance(cell, mine) <= REACH && game.isFree(cell)) game.place("danger ring", cell);
    }
  }
}

function mines(game: TwistGame): BoardItem[] {
  return game.position.items.filter(({ kind }) => kind === "mine");
}
