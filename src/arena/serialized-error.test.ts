import { expect, test } from "vitest";
import { BotLoadError } from "../sandbox/bot-errors.ts";
import { InputError } from "../util/errors.ts";
import { deserializeError, serializeError, serializeJobError } from "./serialized-error.ts";
import { VoidGameError } from "./void-game-error.ts";

test.each([
  new BotLoadError("bot.ts", 3, "It has no move."),
  new InputError("No such mode."),
  new VoidGameError("It was stopped."),
  new Error("A bug."),
])("$message keeps its class and fields through JSON", (error) => {
  const copy = deserializeError(JSON.parse(JSON.stringify(serializeError(error))));
  expect(copy.constructor).toBe(error.constructor);
  expect({ ...copy, message: copy.message }).toEqual({ ...error, message: error.message });
});

test("a worker's own failure is not the job's", () => {
  expect(serializeJobError(new InputError("No."))).toEqual({ inputError: "No." });
  expect(() => serializeJobError(new RangeError("A bug."))).toThrow(RangeError);
});
