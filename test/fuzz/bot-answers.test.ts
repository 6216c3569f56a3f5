import { EventEmitter } from "node:events";
import { PassThrough } from "node:stream";
import fc from "fast-check";
import { expect } from "vitest";
import { readMove, readSnakeInfo } from "../../src/battlesnake/responses.ts";
import { DIRECTIONS } from "../../src/engine/types.ts";
import { CommandBotInstance } from "../../src/runners/drivers/command/command-bot.ts";
import { answerOf, smallTurn } from "../support/sandbox.ts";
import { expectClear, fuzz } from "./fuzz.ts";
import { mutatedJson, mutatedText } from "./mutations.ts";

function isMove({ move, fault }) {
  if (move === null) expectClear(fault);
  else expect(DIRECTIONS).toContain(move);
  return move !== null;
}

const replies = [{ move: "up", shout: "Hello", apiversion: "1", color: "#2a9d8f", head: "bolt" }];
fuzz("answers of URL bots", mutatedJson(replies), (text) => {
  let answer;
  try {
    readSnakeInfo(text);
    answer = readMove(text);
  } catch (error) {
    // These readers refuse with a plain `Error`, which becomes the turn's fault.
    expect(error.name).toBe("Error");
    answer = { move: null, fault: error.message };
  }
  return isMove(answer);
});

const turn = smallTurn();
fuzz("answers of commands", mutatedText(["up\n", '"left"\r\n', "\ndown\n"]), async (output) => {
  const [stdin, stdout, stderr] = Array.from({ length: 3 }, () => new PassThrough());
  const child = Object.assign(new EventEmitter(), { stdin, stdout, stderr });
  const monitor = { spawn: () => child, kill: () => undefined };
  const seat = new CommandBotInstance("Bot", { timeoutMs: 1000 }, 0, monitor);
  const answer = seat.answer(turn);
  stdout.on("end", () => child.emit("close", 0, null));
  // As from a real pipe, the output comes only once the seat is waiting.
  setImmediate(() => stdout.end(output));
  return isMove(await answer);
});

const WRAPPERS = [
  "value",
  "Promise.resolve(value)",
  "() => value",
  "Symbol(value)",
  "Object(value)",
  "new Proxy({}, { has() { throw value; }, get() { throw value; } })",
  "{ get move() { throw value; } }",
  "(() => { throw value; })()",
  "(() => { throw new Error(value); })()",
];
const returning = ([json, wrapper]) => `export function move() {
  const value = JSON.parse(${JSON.stringify(json)});
  return ${wrapper};
}`;
const bots = fc
  .tuple(mutatedJson(["up", ["up"], { move: "up" }, { x: 1, y: 2 }]), fc.constantFrom(...WRAPPERS))
  .map(returning);
fuzz(
  "answers of bot files",
  fc.oneof(bots, fc.constant(returning(['"up"', "value"]))),
  async (source) => {
    const { move, fault } = await answerOf(source, { turn });
    // A fault quotes the bot's own error, so its words are the bot's affair.
    if (move === null) expect(fault.length).toBeLessThan(2000);
    else expect(DIRECTIONS).toContain(move);
    return move !== null;
  },
);
