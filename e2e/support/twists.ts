import { deflateSync } from "node:zlib";
import { expect } from "@playwright/test";

/** A snake that goes straight on from Classic's start takes the coin on its third step. */
export const COIN = `export const name = "Small change";
export const summary = "A coin is worth 100.";
export const items = { coin: { shape: "coin" } };

export function start(game) {
  const [head] = game.position.snakes[0].body;
  const cell = { x: head.x + 3, y: head.y };
  game.remove(cell);
  game.place("coin", cell);
  game.say("Take the coin");
}

export function afterStep(game) {
  for (const { type, snake, at } of game.events) {
    if (type !== "touched") continue;
    game.remove(at);
    game.score(snake, 100);
    game.say("Rich at last");
  }
}
`;

/** The hash of a link to a twist from a file. */
export function linkWith(source, { file = "mine.js", mode = "classic", query = "" } = {}) {
  const packed = deflateSync(JSON.stringify([{ file, source }])).toString("base64url");
  return `#/play/${mode}?${query}twists=&files=${packed}`;
}

export function tile(page, name) {
  return page.getByRole("group", { name: "Twists" }).getByRole("checkbox", { name, exact: true });
}

export function twistRules(page) {
  return page.getByRole("list", { name: "The twists' rules" }).getByRole("listitem");
}

/** From a start screen to a game whose twists have loaded, and that waits for its first key. */
export async function playTwisted(app) {
  await expect(app.button("Play")).toBeEnabled();
  await app.play();
  await expect(app.page.getByText("to start")).toBeVisible();
}

/** A twist's worker answers in real time, so frames pass until a check does. */
export async function runUntil(app, check) {
  await expect(async () => {
    await app.jump(50);
    await check();
  }).toPass({ intervals: [0], timeout: 60_000 });
}
