import { type Cell, DIRECTIONS, sameCell, type TwistGame } from "snakeyard/twist";

export const name = "Keys";
export const summary = "Fruit is locked in a chest: fetch the key to open it.";
export const items = {
  key: { shape: "key", color: "#f1b90c" },
  chest: { shape: "chest", color: "#a9662c", solid: true },
};

/** A new chest is at least so many steps from every head. */
const WARNING = 5;
const MOST_CHESTS = 16;
/** While any snake has less health than this, nothing is locked. */
const HUNGRY = 35;

type Game = TwistGame<{ oldFood?: number; oldLocks?: number; fruit?: string[] }>;

export function start(game: Game): void {
  game.supplyFood();
  if (!isAnyoneHungry(game)) lockNewFood(game, 0);
}

export function beforeStep(game: Game): void {
  game.memory.oldFood = game.position.food.length;
  game.memory.oldLocks = countLocks(game);
}

export function afterStep(game: Game): void {
  const isHungry = isAnyoneHungry(game);
  if (!isHungry) lockNewFood(game, game.events.filter(({ type }) => type === "ate").length);
  for (const key of game.position.items.filter(({ kind }) => kind === "key")) {
    const isTaken = game.events.some(({ type, at }) => type === "touched" && sameCell(at, key));
    if (isTaken || isHungry) unlock(game, key, key.to);
  }
}

function unlock(game: Game, key: Cell, chest?: Cell): void {
  game.remove(key);
  if (!chest || game.kindAt(chest) !== "chest") return;
  game.remove(chest);
  game.place(game.memory.fruit?.shift() ?? "apple", chest);
}

/** The mode replaces locked food at every step, last in the list, so that is taken away again. */
function lockNewFood(game: Game, meals: number): void {
  const { oldFood = 0, oldLocks = 0 } = game.memory;
  const fresh = game.position.food.slice(Math.max(0, oldFood - meals)).slice(0, MOST_CHESTS);
  const wanted = Math.max(fresh.length, oldLocks) - countLocks(game);
  for (const [index, fruit] of fresh.entries()) {
    game.remove(fruit);
    if (index >= wanted) continue;
    if (placeChest(game)) (game.memory.fruit ??= []).push(fruit.kind);
    else game.place(fruit.kind, fruit);
  }
}

function placeChest(game: Game): boolean {
  for (let tries = 0; tries < 12; tries++) {
    const chest = game.freeCell();
    if (!chest || game.headDistance(chest) < WARNING || !game.canBlock(chest)) continue;
    if (!DIRECTIONS.every((side) => game.isFloor(game.nextCell(chest, side)))) continue;
    game.place("chest", chest);
    if (game.place("key", game.freeCell(), { to: chest })) return true;
    game.remove(chest);
  }
  return false;
}

/** A crate holds a fruit too, where Crates is played as well. */
function countLocks(game: Game): number {
  return game.position.items.filter(({ kind }) => kind === "key" || kind === "crate").length;
}

function isAnyoneHungry(game: Game): boolean {
  return game.position.snakes.some(({ alive, health }) => alive && (health ?? HUNGRY) < HUNGRY);
}
