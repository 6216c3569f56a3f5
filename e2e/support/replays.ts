import { readFileSync } from "node:fs";
import { join } from "node:path";
import { expect } from "@playwright/test";
import { createGame } from "snakeyard";
import { shortestPath } from "snakeyard/bot";

export function recorded(mode) {
  const path = join(import.meta.dirname, `../../test/fixtures/replays/${mode}.json`);
  return JSON.parse(readFileSync(path, "utf8"));
}

/** A person's game of Classic: it goes for the food until it has `score`, and then into a wall. */
export function gameScoring(score, { name = "Ada", day = 1, ...details } = {}) {
  const setup = { mode: "classic", seed: day, players: 1 };
  const game = createGame(setup);
  const points = () => game.position().snakes[0].score;
  let moves = "";
  while (!game.over) {
    const turn = game.observe(0);
    const move = points() < score ? shortestPath(turn, turn.board.food)[0] : turn.you.heading;
    moves += move[0];
    game.step([move]);
  }
  expect(points(), "the score of a game made for a test").toBe(score);
  return {
    format: "snakeyard-replay",
    version: 1,
    date: new Date(Date.UTC(2026, 0, day, 12)).toISOString(),
    durationMs: 10_000,
    setup,
    players: [{ name, kind: "human", score }],
    moves: [moves],
    ...details,
  };
}

export function dataExport(replays, preferences = {}) {
  return { format: "snakeyard-data", version: 1, preferences, replays };
}

/** Chooses a file in the page's picker. Its content is bytes, text, or data to write as JSON. */
export async function chooseFile(page, content) {
  const isData = typeof content === "object" && !Buffer.isBuffer(content);
  const buffer = Buffer.from(isData ? JSON.stringify(content) : content);
  await page
    .locator("input[type=file]")
    .setInputFiles({ name: "chosen.json", mimeType: "application/json", buffer });
}

/** Drops a file of this text on the page, after so many blanks. */
export async function dropFile(page, text, blanks = 0) {
  const dataTransfer = await page.evaluateHandle(
    ([content, padding]) => {
      const transfer = new DataTransfer();
      transfer.items.add(new File([" ".repeat(padding), content], "dropped.json"));
      return transfer;
    },
    [text, blanks],
  );
  await page.dispatchEvent("main", "drop", { dataTransfer });
}

/**
 * The same data in the ways that editors and Windows save it, each with how "Zoë" is then read.
 * Nothing marks a file as Windows-1252, so it opens without its accents.
 */
export function asPeopleSave(data) {
  const text = `${JSON.stringify(data, null, 2)}\n`.replaceAll("\n", "\r\n");
  return [
    [Buffer.from(text), "Zoë"],
    [Buffer.from(`\uFEFF${text}`), "Zoë"],
    [Buffer.from(`\uFEFF${text}`, "utf16le"), "Zoë"],
    [Buffer.from(`\uFEFF${text}`, "utf16le").swap16(), "Zoë"],
    [Buffer.from(text, "latin1"), "Zo\uFFFD"],
  ];
}

export async function downloadBy(button) {
  const [download] = await Promise.all([button.page().waitForEvent("download"), button.click()]);
  const data = JSON.parse(readFileSync(await download.path(), "utf8"));
  return { name: download.suggestedFilename(), data };
}

export function scrubber(page) {
  return page.getByRole("slider", { name: "Turn" });
}

export async function openReplay(app, replay, address) {
  await app.open("#/replay", address);
  await chooseFile(app.page, replay);
  await expect(scrubber(app.page)).toBeVisible();
}

export async function importGames(app, replays, address) {
  await app.open("#/settings", address);
  await chooseFile(app.page, dataExport(replays));
  await expect(app.page.getByText(`Added ${replays.length} game`)).toBeVisible();
}
