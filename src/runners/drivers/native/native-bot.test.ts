import { expect, test } from "vitest";
import { answerOf, SEED, smallTurn } from "../../../../test/support/sandbox.ts";
import { scratchFile } from "../../../../test/support/scratch-folder.ts";
import { WorkerMonitor } from "../../worker-monitor.ts";
import { NativeModule } from "./module-loader.ts";
import { nativeBotFactory } from "./native-bot.ts";

test.each([
  ["1.5, NaN, 3, Infinity, undefined", [{ x: 3, y: 2, label: "here" }]],
  ["0.5", undefined],
])("marks at x = %s are kept as in the sandbox", async (xs, marks) => {
  const source = `import { mark } from "snakeyard/bot";
export function move() {
  for (const x of [${xs}]) mark({ x, y: 2 }, "here");
  return "up";
}`;
  const bot = { file: "bot.ts", path: scratchFile(source), source, timeoutMs: 60_000 };
  // `loadNativeBot` would take over this process's output.
  const loaded = { source, main: new NativeModule(bot), name: "bot", info: null, params: [] };
  const native = nativeBotFactory(bot, loaded, new WorkerMonitor(), []).create(SEED, 0);
  for (const answer of [await native.answer(smallTurn()), await answerOf(source)]) {
    expect([answer.move, answer.marks]).toEqual(["up", marks]);
  }
});
