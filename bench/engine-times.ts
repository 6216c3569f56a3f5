/** A process of `engine.ts`. It times the library in the `dist` that it is given. */
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import type * as Library from "../src/index.ts";
import { listOf } from "../src/util/lists.ts";
import { YARDSTICK_MODULE } from "./peers.ts";
import { percentile } from "./statistics.ts";

const YARDSTICK_TURNS = 50_000;
const SAMPLES = 7;
const SAMPLE_SECONDS = 0.5;
const SEATS = 4;
const MID_GAME_TURN = 30;

type CreateGame = typeof Library.createGame;
type Moves = (Library.Direction | null)[];

const { createGame } = await importFile<typeof Library>(
  join(process.argv[2] ?? "", "node", "index.js"),
);
const turnsASecond = 1 / turnSeconds(createGame);
process.send?.({
  "Battlesnake turns a second, with createGame": turnsASecond,
  ...(YARDSTICK_MODULE && {
    "as a share of the yardstick's": turnsASecond * (await yardstickSeconds(YARDSTICK_MODULE)),
  }),
  "clone() and one step (ns)": 1e9 * cloneAndStepSeconds(createGame),
  "a step, 10 long on 16×16 (ns)": 1e9 * stepSeconds(createGame, 16, 10),
  "a step, 10,000 long on 256×256 (ns)": 1e9 * stepSeconds(createGame, 256, 10_000),
});

function importFile<Exports>(path: string): Promise<Exports> {
  return import(pathToFileURL(path).href) as Promise<Exports>;
}

/** @param work Does some of the work, and says how many pieces. */
function secondsEach(work: () => number): number {
  const cpuSeconds = (): number => {
    const { user, system } = process.cpuUsage();
    return (user + system) / 1e6;
  };
  const samples = listOf(SAMPLES, () => {
    const began = cpuSeconds();
    let pieces = 0;
    while (cpuSeconds() - began < SAMPLE_SECONDS) pieces += work();
    return (cpuSeconds() - began) / pieces;
  });
  return percentile(samples, 0.5);
}

async function yardstickSeconds(path: string): Promise<number> {
  const { run } = await importFile<{ run: (turns: number) => void }>(path);
  return secondsEach(() => {
    run(YARDSTICK_TURNS);
    return YARDSTICK_TURNS;
  });
}

function chooseAtRandom(game: Library.Game, moves: Moves): Moves {
  for (let seat = 0; seat < SEATS; seat++) {
    const safe = game.safeMoves(seat);
    moves[seat] = safe.length > 0 ? (safe[Math.floor(Math.random() * safe.length)] ?? null) : "up";
  }
  return moves;
}

function turnSeconds(createGame: CreateGame): number {
  const moves: Moves = [];
  let seed = 0;
  return secondsEach(() => {
    let turns = 0;
    for (let games = 0; games < 200; games++) {
      const game = createGame({ mode: "battlesnake", seed: seed++, players: SEATS });
      while (!game.over) game.step(chooseAtRandom(game, moves));
      turns += game.turn;
    }
    return turns;
  });
}

/** From positions in which all four are still alive. */
function cloneAndStepSeconds(createGame: CreateGame): number {
  const starts: { game: Library.Game; moves: Moves }[] = [];
  for (let seed = 0; starts.length < 100; seed++) {
    const game = createGame({ mode: "battlesnake", seed, players: SEATS });
    while (!game.over && game.turn < MID_GAME_TURN) game.step(chooseAtRandom(game, []));
    if (game.position().snakes.every(({ alive }) => alive))
      starts.push({ game, moves: chooseAtRandom(game, []) });
  }
  return secondsEach(() => {
    let steps = 0;
    for (let round = 0; round < 100; round++) {
      for (const { game, moves } of starts) {
        const copy = game.clone();
        copy.step(moves);
        steps += copy.turn - game.turn;
      }
    }
    return steps;
  });
}

/** A snake that sweeps a wrapping board row by row, and so never meets itself. */
function stepSeconds(createGame: CreateGame, side: number, length: number): number {
  const cellAt = (step: number): Library.Cell => {
    const row = Math.floor(step / side);
    return { x: (step - row) % side, y: row % side };
  };
  const game = createGame({
    mode: "classic",
    seed: 1,
    options: { width: side, height: side, edges: "wrap", foodCount: 0 },
    position: { snakes: [{ body: listOf(length, cellAt).reverse() }] },
  });
  const [right, up]: [Moves, Moves] = [["right"], ["up"]];
  return secondsEach(() => {
    for (let step = 0; step < 100_000; step++)
      game.step((game.turn + length) % side === 0 ? up : right);
    if (game.over) throw new Error("The snake was not meant to die.");
    return 100_000;
  });
}
