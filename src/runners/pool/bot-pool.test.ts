import { existsSync } from "node:fs";
import { join } from "node:path";
import { expect, onTestFinished, test, vi } from "vitest";
import { scratchFolder } from "../../../test/support/scratch-folder.ts";
import { VoidGameError } from "../../arena/void-game-error.ts";
import { storeSetup } from "../../game/resolved-setup.ts";
import { resolveSetup } from "../../game/setup.ts";
import * as threadPools from "../../platform/thread-pool.ts";
import { readBot } from "../read-bot.ts";
import { BotPool } from "./bot-pool.ts";

test("a game whose thread hangs outside any move is void, and the next one is played", async () => {
  const source = `import { writeFileSync } from "node:fs";
  export function move() {
    Promise.resolve().then(() => { writeFileSync(import.meta.filename + ".hung", ""); for (;;); });
    return "up";
  }`;
  const path = join(scratchFolder({ "bot.js": source }), "bot.js");
  vi.useFakeTimers({ toFake: ["setInterval", "clearInterval"] });
  onTestFinished(() => vi.useRealTimers());
  const pool = new BotPool(1);
  onTestFinished(() => pool.close());
  const setup = storeSetup(resolveSetup({ mode: "classic", seed: 7 }));
  const play = async (typed) =>
    pool.run({ setup, bots: [await readBot(typed, { native: true, timeoutMs: 1 })], budget: 1 });

  const game = play(path).catch((thrown) => thrown);
  while (!existsSync(`${path}.hung`)) await new Promise((resolve) => setTimeout(resolve, 10));
  vi.advanceTimersByTime(21_000);
  const error = await game;
  expect(error).toBeInstanceOf(VoidGameError);
  expect(error.message).toMatch(/^The game of seed 7 is void\./);
  expect((await play("greedy")).result.seed).toBe(7);
});

test("a load that fails through no fault of the file gives the thread's own reason", async () => {
  const run = () => Promise.reject(new Error("The sandbox is not built."));
  const threads = { run, on: () => undefined, destroy: () => undefined };
  const spy = vi.spyOn(threadPools, "createThreadPool").mockReturnValue(threads);
  onTestFinished(() => spy.mockRestore());
  const pool = new BotPool(1);
  onTestFinished(() => pool.close());
  const file = { file: "mine.py", source: "" };
  await expect(pool.describe({ kind: "sandboxed", ...file }, 1)).rejects.toThrow(
    "The bot could not be loaded. The sandbox is not built.",
  );
  await expect(pool.infoOf(file)).rejects.toThrow(
    "The twist could not be loaded. The sandbox is not built.",
  );
});

test.each([
  ["#f80", "#ff8800"],
  ["url(x)", undefined],
])("a native bot's color %s is taken as %s", async (given, color) => {
  const source = `export const color = "${given}"; export const move = () => "up";`;
  const path = join(scratchFolder({ "bot.js": source }), "bot.js");
  const pool = new BotPool(1);
  onTestFinished(() => pool.close());
  const bot = await readBot(path, { native: true, timeoutMs: 5000 });
  expect((await pool.describe(bot, 1)).color).toBe(color);
});
