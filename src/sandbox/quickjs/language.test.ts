import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { SEED } from "../../../test/support/sandbox.ts";
import { builtPath } from "../../platform/installation.ts";
import { BOT_GUEST_API, MOVE_HOOK } from "../bot-calls/index.ts";
import { CallOutput } from "../call-output.ts";
import { hostCall } from "../host-call.ts";
import { JSON_VALUE, list, NUMBER, record, text } from "../shape.ts";
import { QuickJsLanguage } from "./language.ts";

const FUEL = 1e6;
const module = new WebAssembly.Module(readFileSync(builtPath("sandbox", "sandbox.wasm")));

test("an API's host calls get checked arguments and their own state, and are charged", () => {
  const note = record("a note", { numbers: list(NUMBER, 2), title: text(3) }, JSON_VALUE);
  const budgetLeft = hostCall(50_000, [note], ({ state }, given) => state.push(given));
  const notes = [];
  const hostCalls = { ...BOT_GUEST_API.hostCalls, budgetLeft };
  const language = new QuickJsLanguage(module, {
    ...BOT_GUEST_API,
    hostCalls,
    createState: () => notes,
  });
  const source = `import { budgetLeft as call } from "snakeyard/bot";
    export const move = ({ n }) =>
      call({ numbers: ["1", n, 3], title: 12345, more: [{ n }] }) === 1 ? "up" : "down";`;

  const instance = language.load({ file: "bot.js", source }, FUEL).result.createInstance();
  instance.start(SEED, FUEL, new CallOutput());
  const { result, fuelUsed } = instance.call(MOVE_HOOK, { n: 0.5 }, FUEL, new CallOutput());
  expect(result).toBe("up");
  expect(notes).toEqual([{ numbers: [1, 0.5], title: "123", more: [{ n: 0.5 }] }]);
  expect(Math.floor(fuelUsed / 50_000)).toBe(1);

  const short = instance.call(MOVE_HOOK, { n: 0 }, 40_000, new CallOutput());
  expect(short).toMatchObject({ fuelUsed: 40_000, failure: { cause: "work", line: 3 } });
  expect(notes).toHaveLength(1);
});
