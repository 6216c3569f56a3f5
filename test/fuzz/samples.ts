import { readFileSync } from "node:fs";
import { createGame } from "../../src/index.ts";
import { MODES } from "../../src/modes/index.ts";
import {
  FAILING_TWIST,
  twistedReplay,
  twistFile,
  TYPESCRIPT_TWIST,
} from "../support/twist-files.ts";

export const REPLAYS = MODES.map(({ id }) =>
  JSON.parse(readFileSync(new URL(`../fixtures/replays/${id}.json`, import.meta.url), "utf8")),
);

export const TWISTED_REPLAYS = [
  await twistedReplay(["walls", "mines"]),
  await twistedReplay([await twistFile("hop.ts", TYPESCRIPT_TWIST), "keys"], { maxTurns: 4 }),
  await twistedReplay([await twistFile("bad.js", FAILING_TWIST)]),
];

/** A game of each mode, a few moves in. */
export const SAVED_GAMES = REPLAYS.map(({ setup }) => {
  const game = createGame(setup);
  for (let turn = 0; turn < 3; turn++) game.step(safeMovesIn(game));
  return JSON.parse(JSON.stringify(game.save()));
});

export const BOT_TESTS = SAVED_GAMES.map((game) => ({ name: "A", accept: ["up"], seat: 0, game }));

export function safeMovesIn(game) {
  const players = game.position().snakes.filter(({ role }) => role === "player");
  return players.map((_, seat) => game.safeMoves(seat)[0] ?? null);
}
