/** Runs the rule and the mode that CONTRIBUTING shows. */
import { readFileSync } from "node:fs";
import { join } from "node:path";
import { afterEach, beforeEach, expect, test } from "vitest";
import { ROOT } from "../scripts/tools.js";
import { createGame, restoreGame } from "../src/index.ts";
import { registerMode } from "./support/mixed-modes.ts";
import { causesOf, gameFrom, play, snakeOf } from "./support/picture.ts";
import { answerOf } from "./support/sandbox.ts";
import { scratchFolder } from "./support/scratch-folder.ts";

const guide = readFileSync(join(ROOT, "CONTRIBUTING.md"), "utf8");

/** A section's code, with its imports pointed at the source, but for the example's own. */
function exampleIn(section, folder) {
  const [, code] = new RegExp(`## ${section}.*?\`\`\`ts\r?\n(.*?)\`\`\``, "s").exec(guide);
  const resolve = (path) => (path.endsWith("pepper.ts") ? "./pepper.ts" : join(ROOT, folder, path));
  return code.replace(/from "(.*)"/g, (_, path) => `from ${JSON.stringify(resolve(path))}`);
}

let unregister;
beforeEach(async () => {
  const folder = scratchFolder({
    "pepper.ts": exampleIn("Adding a rule", "src/rules"),
    "famine.ts": exampleIn("Adding a mode", "src/modes"),
  });
  unregister = registerMode((await import(join(folder, "famine.ts"))).famine);
});
afterEach(() => unregister());

const beforePepper = () =>
  gameFrom("famine", `> A . * . .${"\n. . . . . .".repeat(3)}`, {
    position: { items: [{ x: 2, y: 3, kind: "pepper" }] },
  });

test("the mode plays, and its snakes starve", () => {
  const game = createGame({ mode: "famine", seed: 1 });
  expect(game.position().items).toMatchObject([{ kind: "pepper", solid: false }]);
  while (!game.over && game.turn < 1000) game.step([null, null]);
  expect(causesOf(game)).toEqual(["starved", "starved"]);
});

test("the flag and the item last through a clone and a saved game", () => {
  const game = play(beforePepper(), "r");
  for (const copy of [game.clone(), restoreGame(JSON.parse(JSON.stringify(game.save())))]) {
    expect(copy.position()).toEqual(game.position());
    expect(snakeOf(copy).fiery).toBe(true);
    expect(snakeOf(play(copy, "r"))).toMatchObject({ fiery: false, score: 6 });
  }
});

test("a sandboxed bot is told of both, and simulates them", async () => {
  const source = `
    import { simulate } from "snakeyard/bot";
    export function move(turn) {
      const game = simulate(turn);
      game.step(["right"]);
      const [pepper] = turn.board.items;
      console.log(turn.view.ahead, pepper.kind, turn.you.fiery, game.position().snakes[0].fiery);
      return "right";
    }`;
  const answer = await answerOf(source, { turn: beforePepper().observe(0) });
  expect(answer).toMatchObject({
    move: "right",
    log: expect.stringContaining("item pepper false true"),
  });
});

test("other modes have neither", () => {
  expect(snakeOf(createGame({ mode: "classic", seed: 1 }))).not.toHaveProperty("fiery");
  expect(() =>
    gameFrom("classic", "A . . .\n. . . .\n. . . .\n. . . .", {
      position: { items: [{ x: 2, y: 3, kind: "pepper" }] },
    }),
  ).toThrow("position.items must be a list of 0");
});
