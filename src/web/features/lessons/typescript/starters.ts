/**
 * The code that each lesson starts from: the answer to the one before, with a YOUR TURN where the work
 * is. It is plain JavaScript, so that it runs whatever the bot's file is called.
 */

const importing = (names: string): string => `import { ${names} } from "snakeyard/bot";`;

export const WALL = `${importing("turnLeft")}

export function move(turn) {
  // YOUR TURN: if a wall is ahead, turn left.

  return turn.you.heading;
}
`;

export const SAFE_MOVES = `${importing("safeMoves, turnLeft")}

export function move(turn) {
  // YOUR TURN: get the list of safe moves. If there is one in it, return that.

  if (turn.view.ahead === "wall") return turnLeft(turn.you.heading);
  return turn.you.heading;
}
`;

const IF_STUCK = `  const safe = safeMoves(turn);
  if (safe.length === 0) return turn.you.heading;`;

export const FOOD = `${importing("distance, nextCell, safeMoves, visibleFood")}

export function move(turn) {
${IF_STUCK}

  const apple = visibleFood(turn)[0];
  let best = safe[0];
  let fewestSteps = Infinity;
  for (const direction of safe) {
    // YOUR TURN: if this direction leaves fewer steps to the apple, make it the best.
  }
  return best;
}
`;

export const PATH = `${importing("distance, nextCell, safeMoves")}
${importing("shortestPath, visibleFood")}

export function move(turn) {
${IF_STUCK}

  const apple = visibleFood(turn)[0];
  // YOUR TURN: if there is a path to the apple, return its first move.

  let best = safe[0];
  let fewestSteps = Infinity;
  for (const direction of safe) {
    const steps = distance(nextCell(turn, direction), apple);
    if (steps < fewestSteps) {
      best = direction;
      fewestSteps = steps;
    }
  }
  return best;
}
`;

export const ROOM = `${importing("reachableRoom, safeMoves")}
${importing("shortestPath, visibleFood")}

export function move(turn) {
${IF_STUCK}

  const path = shortestPath(turn, visibleFood(turn));
  // YOUR TURN: follow the path only if its first move leaves enough room.
  if (path) return path[0];

  let best = safe[0];
  let mostRoom = 0;
  for (const direction of safe) {
    // YOUR TURN: if this direction leaves more room, make it the best.
  }
  return best;
}
`;

const IMPORTS = `${importing("distance, mark, reachableRoom, safeMoves")}
${importing("sameCell, shortestPath, visibleFood")}`;

const GO_TO = `// The first move towards the nearest goal, unless that is a trap.
function goTo(turn, goals) {
  const enough = turn.you.length;
  const path = shortestPath(turn, goals);
  if (path && reachableRoom(turn, path[0], enough) >= enough) return path[0];

  let best = turn.you.heading;
  let mostRoom = 0;
  for (const direction of safeMoves(turn)) {
    const room = reachableRoom(turn, direction, 2 * enough);
    if (room > mostRoom) {
      best = direction;
      mostRoom = room;
    }
  }
  return best;
}`;

const RANDOM_CELL = `function randomCell(turn) {
  const x = Math.floor(Math.random() * turn.width);
  const y = Math.floor(Math.random() * turn.height);
  return { x, y };
}`;

export const EXPLORE = `${IMPORTS}

// Out here, a variable keeps its value from one turn to the next.
let target = null;

export function move(turn) {
  const food = visibleFood(turn);
  if (food.length > 0) return goTo(turn, food);

  // YOUR TURN: if there is no target, or you are near it, pick a new one. Then go to it.
  return goTo(turn, []);
}

${RANDOM_CELL}

${GO_TO}
`;

const WANDER = `  if (target === null || distance(turn.you.head, target) < 3) target = randomCell(turn);
  mark(target, "target");
  return goTo(turn, target);`;

export const REMEMBER = `${IMPORTS}

let target = null;
let food = [];

export function move(turn) {
  // YOUR TURN: don't start a new list each turn. Update the old one from the view.
  food = visibleFood(turn);

  for (const cell of food) mark(cell, "food");
  if (food.length > 0) return goTo(turn, food);

${WANDER}
}

${RANDOM_CELL}

${GO_TO}
`;

/** The last two lessons differ only in how `rate` ends. */
const rating = (
  rest: string,
): string => `${importing("distance, isOpen, mark, nextCell, reachableRoom")}
${importing("safeMoves, sameCell, shortestPath, visibleFood")}

// The more points a move gets, the better it is.
function rate(turn, direction) {
  const cell = nextCell(turn, direction);
  let points = reachableRoom(turn, direction);

  const apple = visibleFood(turn)[0];
  if (apple) points -= distance(cell, apple);

${rest}
  return points;
}

export function move(turn) {
  if (turn.board === null) return explore(turn);

  let best = turn.you.heading;
  let mostPoints = -Infinity;
  for (const direction of safeMoves(turn)) {
    const points = rate(turn, direction);
    mark(nextCell(turn, direction), String(points));
    if (points > mostPoints) {
      best = direction;
      mostPoints = points;
    }
  }
  return best;
}

function rivalHeads(turn) {
  const rivals = turn.board.snakes.filter((snake, seat) => snake.alive && seat !== turn.you.seat);
  return rivals.map((snake) => snake.body[0]);
}

// The rest is your Brainy bot, for when the board is hidden.
let target = null;
let food = [];

function explore(turn) {
  for (const cell of turn.view.cells) {
    food = food.filter((known) => !sameCell(known, cell));
    if (cell.kind === "food") food.push(cell);
  }
  if (food.length > 0) return goTo(turn, food);

${WANDER}
}

${RANDOM_CELL}

${GO_TO}
`;

export const HEADS = rating(`  for (const head of rivalHeads(turn)) {
    // YOUR TURN: take points away if this head could move to the same cell.
  }`);

export const TERRITORY = rating(`  for (const head of rivalHeads(turn)) {
    if (distance(cell, head) === 1) points -= 50;

    // YOUR TURN: add a point for each open cell that is nearer to you than to this head.
  }`);
