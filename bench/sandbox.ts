/** What moves cost in the sandbox, in counted units, and how long the host takes over a unit. */
import { createGame, type Setup, type Turn } from "../src/index.ts";
import { type RepeatingBot, rounded, startBot, startLoop, timeAgainst } from "./sandbox-timing.ts";
import type { Benchmark, Row } from "./statistics.ts";

const openingOf = (setup: Omit<Setup, "seed">): Turn =>
  createGame({ ...setup, seed: 1 }).observe(0);
const classic = (width: number, height: number, options = {}): Turn =>
  openingOf({ mode: "classic", options: { width, height, ...options } });

export const SMALL = classic(11, 11);
const LARGEST = classic(256, 256);

/** Each case's bot has these. `coil` is a body that fills the rows from `y` up. */
const PRELUDE = `import * as bot from "snakeyard/bot";
  const listOf = (length, make) => Array.from({ length }, (_, index) => make(index));
  const coil = (length, y = 0) =>
    listOf(length, (i) => ({ x: i & 256 ? 255 - (i & 255) : i & 255, y: y + (i >> 8) })).reverse();
  const withBoard = (turn, changes) => ({ ...turn, board: { ...turn.board, ...changes } });
  const withSnakes = (turn, ...snakes) =>
    withBoard(turn, { food: [], snakes: snakes.map((one) => ({ ...turn.board.snakes[0], ...one })) });`;

interface Case {
  /** The code of a move. */
  work: string;
  /** An expression for the variable `kept`, which is worked out once. */
  kept?: string;
  turn?: Turn;
}

export const ARITHMETIC: Case = { work: "kept = (kept * 31 + i) | 0", kept: "0" };
const FLOOD = 'bot.reachableRoom(turn, "up")';
const SIMULATION = "bot.simulate(turn)";
const STEP = 'kept.clone().step(["up"])';
const MAP = "bot.isOpen({ ...kept }, turn.you.head)";
const WALLS = "withBoard(turn, { food: [], walls: coil(20000) })";
const LONG_SNAKE = "withSnakes(turn, { body: coil(20000) })";
const TUNNELS = `withBoard(turn, { food: [], portals: listOf(2000, (i) =>
  ({ x: i % 250, y: 2 * Math.floor(i / 250), kind: "tunnel", to: { x: i % 250, y: 2 * Math.floor(i / 250) + 200 } })) })`;
const enemies = (count: number, body: string): string =>
  `bot.simulate(withSnakes(turn, { body: [{ x: 128, y: 250 }] },
    ...listOf(${count}, (i) => ({ role: "enemy", heading: "up", body: ${body} }))))`;

/** Whole moves at the start of a game. */
const MOVES: Record<string, Case> = {
  "reads view.ahead": { work: "turn.view.ahead" },
  "reads board": { work: "turn.board" },
  "calls safeMoves": { work: "bot.safeMoves(turn)" },
  "calls isOpen": { work: "bot.isOpen(turn, turn.you.head)" },
  "calls simulate": { work: SIMULATION },
  "runs an empty loop 10,000 times": { work: "for (let i = 0; i < 10000; i++);" },
  "calls reachableRoom": { work: FLOOD },
  "clones and steps a simulation 100 times": {
    work: `const game = ${SIMULATION}; for (let i = 0; i < 100; i++) game.clone().step(["up"])`,
  },
  "calls reachableRoom on 48×32": { work: FLOOD, turn: classic(48, 32) },
};

/** Each is repeated within a move. The first two show what the interpreter takes with no host call. */
const LOOPS: Record<string, Case> = {
  "arithmetic, interpreted": ARITHMETIC,
  "making cells, interpreted": { work: "kept = { x: i, y: i }" },
  budgetLeft: { work: "bot.budgetLeft()" },
  mark: { work: 'bot.mark(turn.you.head, "a label")' },
  isOpen: { work: "bot.isOpen(turn, kept)", kept: "turn.you.head" },
  nextCell: { work: 'bot.nextCell(turn, "up")' },
  "a helper's error": { work: "try { bot.isOpen(turn) } catch {}" },
  "safeMoves, of a copy": { work: "bot.safeMoves(kept)", kept: "{ ...turn }" },
  "reachableRoom, 256×256": { work: FLOOD, turn: classic(256, 256, { edges: "wrap" }) },
  "reachableRoom, 2,000 tunnels": {
    work: 'bot.reachableRoom(kept, "up")',
    kept: TUNNELS,
    turn: LARGEST,
  },
  "shortestPath, 256×256": { work: "bot.shortestPath(turn, { x: 0, y: 0 })", turn: LARGEST },
  "shortestPath, 5,000 goals": {
    work: "bot.shortestPath(turn, kept)",
    kept: "coil(5000)",
    turn: LARGEST,
  },
  "a changed copy, 11×11": { work: MAP, kept: "turn" },
  "a changed copy, Brainy": { work: MAP, kept: "turn", turn: openingOf({ mode: "brainy" }) },
  "a changed copy, 256×256": { work: MAP, kept: "turn", turn: LARGEST },
  "a changed copy, 20,000 walls": { work: MAP, kept: WALLS, turn: LARGEST },
  "a changed copy, 2,000 tunnels": { work: MAP, kept: TUNNELS, turn: LARGEST },
  "a changed size": { work: "bot.safeMoves({ ...turn, width: 1000 + (i & 1), height: 1000 })" },
  "changed options": {
    work: "bot.safeMoves({ ...turn, options: { ...turn.options, tickMs: 100 + i % 2 } })",
  },
  "simulate, 11×11": { work: SIMULATION },
  "simulate, changed options": {
    work: "bot.simulate({ ...turn, options: { tickMs: 100 + i % 2 } })",
  },
  "simulate and clone, 256×256": { work: `${SIMULATION}.clone()`, turn: LARGEST },
  "simulate, 20,000 walls": { work: "bot.simulate(kept)", kept: WALLS, turn: LARGEST },
  "simulate, 2,000 tunnels": { work: "bot.simulate(kept)", kept: TUNNELS, turn: LARGEST },
  "simulate, a snake of 20,000": { work: "bot.simulate(kept)", kept: LONG_SNAKE, turn: LARGEST },
  "clone and step, 11×11": { work: STEP, kept: SIMULATION },
  "clone and step, 256×256": { work: STEP, kept: SIMULATION, turn: LARGEST },
  "clone and step, a full board": {
    work: 'kept.clone().step(["left"])',
    kept: "bot.simulate(withBoard(withSnakes(turn, { body: coil(65535) }), { food: [{ x: 0, y: 255 }] }))",
    turn: LARGEST,
  },
  "clone and step, 31 enemies": {
    work: STEP,
    kept: enemies(31, "coil(256, 6 * i)"),
    turn: LARGEST,
  },
  "clone and step, a trapped enemy": {
    work: STEP,
    kept: enemies(1, "[{ x: 9, y: 9 }, ...coil(5000)]"),
    turn: LARGEST,
  },
  "clone and step, closing hazards": {
    work: STEP,
    kept: "bot.simulate(withBoard({ ...turn, width: 256, height: 256 }, { width: 256, height: 256, turn: 9999 }))",
    turn: openingOf({ mode: "battlesnake", options: { ruleset: "royale" } }),
  },
  step: { work: "kept.step([])", kept: SIMULATION, turn: classic(256, 256, { edges: "wrap" }) },
  "a game's safeMoves": { work: "kept.safeMoves(0)", kept: SIMULATION },
  events: { work: "kept.events()", kept: SIMULATION },
  observe: { work: "kept.observe(0)", kept: SIMULATION },
  save: { work: "kept.save()", kept: SIMULATION },
  "position, 11×11": { work: "kept.position()", kept: SIMULATION },
  "position, a snake of 20,000": {
    work: "kept.position()",
    kept: `bot.simulate(${LONG_SNAKE})`,
    turn: LARGEST,
  },
};

export const sandbox: Benchmark = {
  name: "sandbox",
  title: "The units of work of a move or a call, and the CPU time of a unit",
  async run() {
    const rows: Row[] = [];
    for (const [what, one] of Object.entries(MOVES)) {
      const player = await startBot(scriptBot(one));
      rows.push({
        what: `a move that ${what}`,
        units: rounded(player.move(1)),
        "ms a unit": "",
        "× arithmetic": "",
      });
      player.leave();
    }
    const reference = await startLoop(scriptBot(ARITHMETIC));
    for (const [what, one] of Object.entries(LOOPS)) {
      const { units, ms, ratio } = await timeAgainst(scriptBot(one), reference.time);
      rows.push({
        what,
        units: rounded(units),
        "ms a unit": rounded(ms),
        "× arithmetic": rounded(ratio),
      });
    }
    reference.leave();
    return rows;
  },
};

export function scriptBot({ work, kept = "null", turn = SMALL }: Case): RepeatingBot {
  const source = `${PRELUDE}
    let kept;
    export function move(turn) {
      if (kept === undefined) kept = ${kept};
      for (let i = turn.turnsLeft; i > 0; i--) { ${work}; }
      return "up";
    }`;
  return { file: "bot.js", source, turn };
}
