import { type Cell, type Direction, opposite, sameCell, type TwistGame } from "snakeyard/twist";

export const name = "Runaway";
export const summary =
  "Fruit rolls about and bounces, so head it off: it freezes when you are close.";

const STEPS_PER_ROLL = 2;
/** Fruit that is so near a head stays put. */
const FREEZES_AT = 2;
/** Where there is more food than this, it takes turns. */
const MOST_ROLLING = 20;

/** Where a fruit is, and the diagonal that it rolls along. */
interface Roll extends Cell {
  across: Direction;
  along: Direction;
}

type Game = TwistGame<{ rolls?: Roll[] }>;

export function start(game: Game): void {
  game.supplyFood();
}

export function beforeStep(game: Game): void {
  const { turn, food } = game.position;
  if (turn % STEPS_PER_ROLL !== 0) return;
  const rolls = game.memory.rolls ?? [];
  game.memory.rolls = food.slice(0, MOST_ROLLING).map((fruit) => {
    const roll = rolls.find((known) => sameCell(known, fruit)) ?? newRoll(game, fruit);
    const next = game.headDistance(fruit) > FREEZES_AT ? rollOn(game, roll) : undefined;
    if (!next || !game.place(fruit.kind, next)) return roll;
    game.remove(fruit);
    return next;
  });
}

function newRoll(game: Game, { x, y }: Cell): Roll {
  return { x, y, across: game.random(2) ? "left" : "right", along: game.random(2) ? "up" : "down" };
}

/** Straight on if that is free, or else the first bounce that is. */
function rollOn(game: Game, roll: Roll): Roll | undefined {
  for (const along of [roll.along, opposite(roll.along)]) {
    for (const across of [roll.across, opposite(roll.across)]) {
      const cell = game.nextCell(game.nextCell(roll, across), along);
      if (game.isFree(cell)) return { ...cell, across, along };
    }
  }
  return undefined;
}
