import { expect, test, vi } from "vitest";
import { firstTurnsOf } from "../../../arena/first-turns.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { WorkerMonitor } from "../../worker-monitor.ts";
import { tryCommand } from "./trial-run.ts";

// A program that misses its first turn is then quick to test.
vi.mock("../time-limits.ts", async (original) => ({ ...(await original()), START_UP_MS: 0 }));

function trialOf(onTurn, timeoutMs) {
  const source = `let turns = 0;
    require("node:readline").createInterface(process.stdin).on("line", () => { turns++; ${onTurn} });`;
  const bot = { kind: "command", program: process.execPath, args: ["-e", source], timeoutMs };
  return tryCommand(
    bot,
    firstTurnsOf(resolveSetup({ mode: "classic", seed: 1 })),
    new WorkerMonitor(),
  );
}

test.each([
  ["answers a wrong move", 'console.log("north");'],
  ["answers its first turn only after its third has come", 'if (turns > 2) console.log("up");'],
  ["answers and exits", 'console.log("up"); process.stdin.destroy();'],
])("a program that %s passes", async (_, onTurn) => {
  expect(await trialOf(onTurn, 50)).toBeNull();
});

test("a program that stays silent fails, with its log", async () => {
  expect(await trialOf('if (turns === 1) console.error("thinking");', 500)).toEqual({
    isLate: true,
    message: expect.stringMatching(/flush its output\. .* It printed:\n {2}thinking$/),
  });
});
