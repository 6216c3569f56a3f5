/**
 * Answers to the lessons, as different pupils might write them. The first of each is the
 * reference. An answer has a step for each YOUR TURN: the code to put there, or a pair of old code
 * and what replaces it.
 */
const MOST_ROOM = (comparison) => `const room = reachableRoom(turn, direction);
    if (room ${comparison} mostRoom) { best = direction; mostRoom = room; }`;
const FEWEST_STEPS = (comparison) => `const steps = distance(nextCell(turn, direction), apple);
    if (steps ${comparison} fewestSteps) { best = direction; fewestSteps = steps; }`;
const IF_ROOMY = (condition) => [
  "if (path) return path[0];",
  `if (path && reachableRoom(turn, path[0]) ${condition}) return path[0];`,
];
const WANDER = (
  near,
) => `if (target === null || distance(turn.you.head, target) < ${near}) target = randomCell(turn);
  return goTo(turn, target);`;
const FORGETFUL = "food = visibleFood(turn);";
const TERRITORY = (condition) => `for (let x = 0; x < turn.width; x++) {
      for (let y = 0; y < turn.height; y++) {
        const place = { x, y };
        if (${condition}) points++;
      }
    }`;

export const ANSWERS = {
  wall: [
    [`if (turn.view.ahead === "wall") return turnLeft(turn.you.heading);`],
    [`if (turn.view.ahead !== "empty") return turnLeft(turn.you.heading);`],
    [`if (turn.view.ahead == "wall") { return turnLeft(turn.you.heading); }`],
  ],
  "safe-moves": [
    [`const safe = safeMoves(turn); if (safe.length > 0) return safe[0];`],
    [`const safe = safeMoves(turn); if (safe.length > 0) return safe[safe.length - 1];`],
    [
      `const safe = safeMoves(turn); if (!safe.includes(turn.you.heading) && safe[0]) return safe[0];`,
    ],
    [
      `const safe = safeMoves(turn); if (safe[0]) return safe[Math.floor(Math.random() * safe.length)];`,
    ],
  ],
  food: [
    [FEWEST_STEPS("<")],
    [FEWEST_STEPS("<=")],
    [
      `if (distance(nextCell(turn, direction), apple) < distance(turn.you.head, apple)) return direction;`,
    ],
  ],
  path: [
    [`const path = shortestPath(turn, apple); if (path) return path[0];`],
    [`const path = shortestPath(turn, visibleFood(turn)); return path ? path[0] : safe[0];`],
  ],
  room: [
    [IF_ROOMY(">= turn.you.length"), MOST_ROOM(">")],
    [IF_ROOMY("> turn.you.length"), MOST_ROOM(">=")],
    [IF_ROOMY("> 1.5 * turn.you.length"), MOST_ROOM(">")],
  ],
  explore: [[WANDER(3)], [WANDER(4)], [WANDER(5)]],
  remember: [
    [
      [
        FORGETFUL,
        `for (const cell of turn.view.cells) {
    food = food.filter((known) => !sameCell(known, cell));
    if (cell.kind === "food") food.push(cell);
  }`,
      ],
    ],
    [
      [
        FORGETFUL,
        `food = food.filter((known) => !sameCell(known, turn.you.head));
  for (const cell of visibleFood(turn)) if (!food.some((known) => sameCell(known, cell))) food.push(cell);`,
      ],
    ],
  ],
  heads: [
    ["if (distance(cell, head) === 1) points -= 50;"],
    ["if (distance(cell, head) < 2) points -= 10;"],
    ["if (distance(cell, head) <= 1) return -1000;"],
  ],
  careful: [
    [TERRITORY("distance(cell, place) < distance(head, place) && isOpen(turn, place)")],
    [TERRITORY("isOpen(turn, place) && distance(cell, place) <= distance(head, place)")],
    [TERRITORY("distance(cell, place) < distance(head, place)")],
  ],
};

/** A lesson's starting code with an answer filled in. */
export function solve(start, answer) {
  return answer.reduce(
    (code, step) =>
      Array.isArray(step)
        ? code.replace(/\/\/ YOUR TURN.*/, "").replace(step[0], step[1])
        : code.replace(/\/\/ YOUR TURN.*/, step),
    start,
  );
}
