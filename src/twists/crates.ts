import { type Cell, type Direction, distance, type TwistGame } from "snakeyard/twist";

export const name = "Crates";
export const summary = "Push a crate onto a mark, and it breaks open to give you its fruit.";
export const items = {
  crate: { shape: "crate", color: "#c98a3d" },
  mark: { shape: "target", color: "#e0533d" },
};

/** A new crate is at most so many columns, and so many rows, from its mark. */
const SPREAD = 3;
const MOST_CRATES = 16;
/** While any snake has less health than this, nothing is packed. */
const HUNGRY = 35;

type Game = TwistGame<{ oldFood?: number; oldLocks?: number; fruit?: string[] }>;

export function start(game: Game): void {
  game.supplyFood();
  if (!isAnyoneHungry(game)) packNewFood(game, 0);
}

export function beforeStep(game: Game): void {
  game.memory.oldFood = game.position.food.length;
  game.memory.oldLocks = all(game, "crate", "key").length;
}

export function afterStep(game: Game): void {
  if (isAnyoneHungry(game)) {
    for (const crate of all(game, "crate").slice(0, MOST_CRATES)) {
      game.place(takeAway(game, crate), game.freeCell());
    }
    return;
  }
  packNewFood(game, game.events.filter(({ type }) => type === "ate").length);
  for (const { kind, snake, at } of game.events) {
    if (kind !== "crate" || game.kindAt(at) !== "crate") continue;
    push(game, at, game.position.snakes[snake]?.heading ?? "up");
  }
}

function push(game: Game, crate: Cell, direction: Direction): void {
  const next = game.nextCell(crate, direction);
  if (game.isFree(next) && game.isFloor(game.nextCell(next, direction))) {
    game.remove(crate);
    game.place("crate", next);
    return;
  }
  const isHome = game.kindAt(next) === "mark";
  const fruit = takeAway(game, crate, next);
  // A crate that jams, or comes up against a wall, is set out again. So none is ever stuck.
  const isDone = isHome ? game.place(fruit, next) : pack(game, fruit);
  if (!isDone) game.place(fruit, game.freeCell());
}

/** Removes a crate and the mark that is nearest, and returns the kind of its fruit. */
function takeAway(game: Game, crate: Cell, near = crate): string {
  const [mark = null] = all(game, "mark").sort((a, b) => distance(a, near) - distance(b, near));
  game.remove(crate);
  game.remove(mark);
  return game.memory.fruit?.shift() ?? "apple";
}

/** The mode replaces packed food at every step, last in the list, so that is taken away again. */
function packNewFood(game: Game, meals: number): void {
  const { oldFood = 0, oldLocks = 0 } = game.memory;
  const fresh = game.position.food.slice(Math.max(0, oldFood - meals)).slice(0, MOST_CRATES);
  // A key stands for a fruit too, where Keys is played as well.
  const wanted = Math.max(fresh.length, oldLocks) - all(game, "crate", "key").length;
  for (const [index, fruit] of fresh.entries()) {
    game.remove(fruit);
    if (index < wanted && !pack(game, fruit.kind)) game.place(fruit.kind, fruit);
  }
}

function pack(game: Game, fruit: string): boolean {
  const offset = (): number => game.random(2 * SPREAD + 1) - SPREAD;
  for (let tries = 0; tries < 20; tries++) {
    const mark = game.freeCell();
    if (!mark) return false;
    const crate = { x: mark.x + offset(), y: mark.y + offset() };
    if (distance(crate, mark) < 2 || !game.isFree(crate) || game.headDistance(crate) < 3) continue;
    if (!hasRoomToPush(game, crate, mark)) continue;
    game.place("mark", mark);
    game.place("crate", crate);
    (game.memory.fruit ??= []).push(fruit);
    return true;
  }
  return false;
}

/** The rectangle between the two must be floor, and so must a lane all round it. */
function hasRoomToPush(game: Game, a: Cell, b: Cell): boolean {
  for (let x = Math.min(a.x, b.x) - 1; x <= Math.max(a.x, b.x) + 1; x++) {
    for (let y = Math.min(a.y, b.y) - 1; y <= Math.max(a.y, b.y) + 1; y++) {
      if (!game.isFloor({ x, y })) return false;
    }
  }
  return true;
}

function all(game: Game, ...kinds: string[]): Cell[] {
  return game.position.items.filter(({ kind }) => kinds.includes(kind));
}

function isAnyoneHungry(game: Game): boolean {
  return game.position.snakes.some(({ alive, health }) => alive && (health ?? HUNGRY) < HUNGRY);
}
