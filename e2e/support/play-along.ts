import { createGame } from "snakeyard";
import { safeMoves, shortestPath } from "snakeyard/bot";
import { ARROWS } from "./app-page.ts";

/**
 * Plays a one-player game with real keys, one step at a time, until `isDone` says so. It knows
 * where to go from a copy of the game with the same seed, which it returns.
 */
export async function playAlong(app, setup, isDone) {
  const game = createGame(setup);
  let stepMs = 0;
  while (!game.over && !isDone(game.position())) {
    const turn = game.observe(0);
    const { food, portals, tickMs } = turn.board;
    const keys = game.position().items.filter(({ kind }) => kind === "key");
    const wayOut = portals.filter(({ kind }) => kind === "next-level");
    const [toGoal] = shortestPath(turn, wayOut.length > 0 ? wayOut : [...food, ...keys]) ?? [];
    const move = toGoal ?? safeMoves(turn)[0] ?? turn.you.heading;

    await app.press(ARROWS[move]);
    // The first key makes a step at once, and in a campaign every key does. From then on
    // the test keeps half a step ahead of the clock.
    const isStepped = game.turn === 0 || setup.mode === "campaign";
    game.step([move]);
    await app.jump(isStepped ? game.position().tickMs / 2 : stepMs);
    // The next step comes once this one has lasted its time, which a twist may have made longer.
    stepMs = tickMs;
    // A new level takes no key for a moment.
    if (game.events().some(({ type }) => type === "level-left")) await app.wait(400);
  }
  return game;
}
