/** What the built-in twists promise a player, checked on positions and without the engine's help. */
import { distance } from "../../src/engine/directions.ts";
import type { Cell, Game, Position } from "../../src/index.ts";
import { cellKey } from "../../src/levels/level-plan.ts";
import { keysOf, neighboursOf } from "./floor.ts";

const WARNING = 5;
const MINE_WARNING = 9;

const solidsIn = ({ walls, items }: Position) => [...walls, ...items.filter(({ solid }) => solid)];
const kindsIn = ({ items }: Position, ...kinds) => items.filter(({ kind }) => kinds.includes(kind));
const dangersIn = (position) => [...solidsIn(position), ...kindsIn(position, "toadstool")];

/** Food, and whatever must be reached to get at it. */
export const goalsIn = (position: Position) => [
  ...position.food,
  ...kindsIn(position, "key", "crate", "mark"),
];

/** Makes a function to call after each step of a game. It lists what was unfair in that step. */
export function watchFairness(game: Game): () => string[] {
  let before = game.position();
  let ringsSince = new Map();
  let fixedWalls = before.walls;

  return () => {
    const after = game.position();
    const { edges } = game.observe(0);
    const jumps = game.events().filter(({ type }) => type === "warped" || type === "reversed");
    const isNewLevel = before.level?.index !== after.level?.index;
    if (isNewLevel) fixedWalls = after.walls;
    const faults = isNewLevel
      ? []
      : [
          ...suddenDangers(before, after, edges, jumps),
          ...unfairDeaths(before, after, ringsSince),
          ...goalsCutOff(after, fixedWalls, solidsIn(after), edges),
          ...goalsCutOff(after, fixedWalls, [...fixedWalls, ...kindsIn(after, "toadstool")], edges),
        ];
    const rings = kindsIn(after, "danger ring").map(cellKey);
    ringsSince = new Map(rings.map((key) => [key, ringsSince.get(key) ?? after.turn]));
    before = after;
    return faults.map((fault) => `turn ${after.turn}: ${fault}`);
  };
}

function suddenDangers(before, after, edges, jumps) {
  const old = keysOf(dangersIn(before));
  const along = (gap, side) => (edges === "wrap" ? Math.min(gap, side - gap) : gap);
  const steps = (a, b) =>
    along(Math.abs(a.x - b.x), after.width) + along(Math.abs(a.y - b.y), after.height);
  // A head that has jumped is steered clear instead, and an enemy may have just been put out.
  const heads = after.snakes
    .filter(({ alive, role }, seat) => {
      return alive && role === "player" && !jumps.some(({ snake }) => snake === seat);
    })
    .map(({ body }) => body[0]);
  return dangersIn(after)
    .filter((cell) => !old.has(cellKey(cell)) && heads.some((head) => steps(head, cell) < WARNING))
    .map((cell) => `${cell.kind ?? "wall"} appeared at ${cellKey(cell)}, near a head`);
}

function unfairDeaths(before, after, ringsSince) {
  return after.snakes.flatMap(({ death, body: [head] }, seat) => {
    if (!death || before.snakes[seat].death) return [];
    // Hunger is the mode's doing.
    if (before.snakes[seat].forcedMove && before.snakes[seat].health !== 1) {
      return [`snake ${seat} was steered to its death (${death.cause})`];
    }
    if (death.cause !== "twist") return [];
    const warning = after.turn - (ringsSince.get(cellKey(head)) ?? after.turn);
    const hadMine = kindsIn(before, "mine").some((mine) => distance(mine, head) <= 2);
    return hadMine && warning >= MINE_WARNING
      ? []
      : [`snake ${seat} had ${warning} steps' warning`];
  });
}

const indexOn = (width, height, { x, y }) =>
  ((y + height) % height) * width + ((x + width) % width);

const sidesByBoard = new Map();

/** Each cell's neighbours, by index. They are kept, since every step floods the board again. */
function sidesOnBoard(width, height, wraps) {
  const key = [width, height, wraps].join();
  if (!sidesByBoard.has(key)) {
    const isInside = ({ x, y }) => wraps || (x >= 0 && y >= 0 && x < width && y < height);
    const sidesOf = (_, at) =>
      neighboursOf({ x: at % width, y: Math.floor(at / width) })
        .filter(isInside)
        .map((side) => indexOn(width, height, side));
    sidesByBoard.set(key, Array.from({ length: width * height }, sidesOf));
  }
  return sidesByBoard.get(key);
}

/** Those that the twists' obstacles part from a head, or leave with a single way in. */
function goalsCutOff(position: Position, fixedWalls: Cell[], obstacles: Cell[], edges) {
  const { width, height, hazards, portals, snakes } = position;
  const head = snakes.find(({ alive }) => alive)?.body[0];
  if (!head || obstacles.length === fixedWalls.length) return [];
  const indexOf = (cell) => indexOn(width, height, cell);
  const exits = new Map(
    portals.flatMap((one) => (one.to ? [[indexOf(one), indexOf(one.to)]] : [])),
  );
  const sides = sidesOnBoard(width, height, edges === "wrap");

  const survey = (solids) => {
    const [blocked, reached] = [0, 1].map(() => new Uint8Array(width * height));
    for (const solid of solids) blocked[indexOf(solid)] = 1;
    const queue = [indexOf(head)];
    reached[queue[0]] = 1;
    for (const at of queue) {
      for (const side of sides[at]) {
        const next = exits.get(side) ?? side;
        if (blocked[side] || reached[next]) continue;
        reached[next] = 1;
        queue.push(next);
      }
    }
    const waysIn = (at) => sides[at].filter((side) => !blocked[side]).length;
    return (goal) => reached[indexOf(goal)] === 1 && waysIn(indexOf(goal)) > 1;
  };
  const fixed = [...fixedWalls, ...(snakes[0].health === null ? hazards : [])];
  const isFair = survey([...fixed, ...obstacles]);
  const goals = [...goalsIn(position), ...portals.filter(({ kind }) => kind === "next-level")];
  const lost = goals.filter((goal) => !isFair(goal));
  return (lost.length > 0 ? lost.filter(survey(fixed)) : []).map(
    (goal) => `${goal.kind} at ${cellKey(goal)} is out of reach, or in a dead end`,
  );
}
