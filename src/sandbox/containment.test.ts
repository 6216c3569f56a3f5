import { expect, test, vi } from "vitest";
import {
  botThat,
  BUSY_BOT,
  IDLE_BOT,
  jobAgainst,
  MISBEHAVIOURS,
} from "../../test/support/sandbox-bots.ts";
import { answerOf, answersOf, load, play, SEED, smallTurn } from "../../test/support/sandbox.ts";
import { readWasm } from "../runners/load-sandbox.ts";
import { createSandbox } from "./index.ts";

const newSandbox = () => createSandbox(readWasm);
const undisturbed = await play(jobAgainst(IDLE_BOT), newSandbox);

test.each(Object.entries(MISBEHAVIOURS))("%s harms only its own bot", async (_, [code, cause]) => {
  const { result, answers } = await play(jobAgainst(botThat(code)));
  expect(result).toEqual(undisturbed.result);
  expect(result.players.map(({ faults }) => faults)).toEqual([5, 0]);
  expect(answers[1]).toEqual(undisturbed.answers[1]);
  for (const { fault } of answers[0]) expect(fault).toMatch(cause);
});

test.each([
  "an endless loop",
  "a slow regular expression",
  "indexOf on a huge sparse array",
  "many small allocations",
  "endless recursion",
  "deeply nested JSON",
])("%s is traced to its line", async (kind) => {
  const { fault, line } = await answerOf(botThat(MISBEHAVIOURS[kind][0]));
  expect([fault.slice(0, 10), line]).toEqual(["bot.ts:3: ", 3]);
});

test.each([
  ["let n = Math.abs(1);\n\n// Wait (for ever).\nwhile (true) {\nn++;\n}", 6],
  ["let n = 0;\ndo {\n} while (true)", 4],
  ["Math.abs(1);\nfor (;;) {\n}\nfor (;;) {}", 4],
  ["new Array(2 ** 32 - 1).indexOf(1);\nfor (;;) {}", 3],
])("the overrun in %j is on line %d", async (code, line) => {
  expect((await answerOf(botThat(code))).line).toBe(line);
});

test("counts don't depend on what was played before", async () => {
  await answersOf(botThat(MISBEHAVIOURS["many small allocations"][0]), { turns: 2 });
  const job = jobAgainst(BUSY_BOT);
  const fresh = await play(job, newSandbox);
  expect(await play(job)).toEqual(fresh);
  expect(await play(job)).toEqual(fresh);
});

test("only the language's own globals and a console exist", async () => {
  const { log } = await answerOf(
    botThat("console.log(Object.getOwnPropertyNames(globalThis).join(' '))"),
  );
  const lowerCase = log.split(" ").filter((name) => !/^[A-Z]/.test(name));
  expect(lowerCase.sort().join(" ")).toBe(
    "console decodeURI decodeURIComponent encodeURI encodeURIComponent escape eval globalThis isFinite isNaN parseFloat parseInt undefined unescape",
  );
  expect(log).not.toMatch(/WebAssembly|Worker|Buffer\b(?<!ArrayBuffer)|XMLHttpRequest|Intl/);
});

test("what a bot is handed leads back only to its own world", async () => {
  const { log } = await answerOf(
    botThat(`for (const given of [turn, turn.options, console.log, api.mark, Math.random]) {
      const world = given.constructor.constructor("return this")();
      console.log(world === globalThis, typeof world.process);
    }`),
  );
  expect(log.split("\n")).toEqual(Array(5).fill("true undefined"));
});

test("the date tells nothing of the host's clock or zone", async () => {
  vi.stubEnv("TZ", "Asia/Tokyo");
  const { log } = await answerOf(
    botThat("console.log(Date.now(), new Date(2020, 6, 1).getTimezoneOffset(), Date())"),
  );
  vi.unstubAllEnvs();
  expect(log).toBe("0 0 Thu Jan 01 1970 00:00:00 GMT+0000");
});

test("a bot's variables last for one game, and games at the same time share nothing", async () => {
  const bot = await load(`let calls = 0;
    export function move() {
      Object.prototype.seen = (Object.prototype.seen ?? 0) + 1;
      console.log(++calls, {}.seen);
      return "up";
    }`);
  const [first, second] = [bot.start(SEED, 100), bot.start(SEED, 100)];
  const logs = [first, first, second].map((player) => player.answer(smallTurn()).log);
  first.leave();
  logs.push(bot.start(SEED, 100).answer(smallTurn()).log);
  expect(logs).toEqual(["1 1", "2 2", "1 1", "1 1"]);
});

test.each([
  ["in a move", botThat("console.log(Math.random())")],
  ["at the top level", `const early = Math.random(); ${botThat("console.log(early)")}`],
])("Math.random follows the seed %s", async (_, source) => {
  const drawn = async (seed) => (await answerOf(source, { seed })).log;
  expect(await drawn(SEED)).toBe(await drawn(SEED));
  expect(await drawn(SEED)).not.toBe(await drawn("f".repeat(32)));
});

test("a bot that wrecks its own world still gets only faults", async () => {
  const wreck = `for (const kind of [Array, String, Object, Error]) {
    for (const key of Object.getOwnPropertyNames(kind.prototype)) {
      try { kind.prototype[key] = () => 77 } catch {}
    }
  }
  api.shortestPath(turn, turn.you.head)`;
  const answers = await answersOf(botThat(wreck), { turns: 2 });
  expect(answers).toMatchObject(Array(2).fill({ move: null, fault: expect.any(String) }));
});

test("a bot can keep 24 MB, and garbage doesn't count against it", async () => {
  const hoard = `const hoard = new Uint8Array(24 << 20); ${botThat("hoard[0]++")}`;
  expect(await answerOf(hoard)).toMatchObject({ move: "up" });
  const litter = botThat("const loop = { big: new ArrayBuffer(1e6) }; loop.self = loop");
  const answers = await answersOf(litter, { turns: 100 });
  expect(answers.filter(({ fault }) => fault)).toEqual([]);
});

test("deep recursion is an error that can be caught, or a strike, by which stack fills first", async () => {
  const catching = (code) => botThat(`try { ${code} } catch (error) { console.log(error) }`);
  expect(await answerOf(catching("const f = (a, b, c) => f(a, b, c) + 1; f()"))).toMatchObject({
    move: "up",
    log: "InternalError: stack overflow",
  });
  for (const code of ["const f = () => f() + 1; f()", "const f = () => [1].map(f); f()"]) {
    expect(await answerOf(catching(code))).toMatchObject({
      fault: expect.stringMatching(/Stack overflow.*starts afresh/),
      budget: { used: 100 },
    });
  }
});

test("a function may call itself 500 deep", async () => {
  const source = botThat("const f = (n) => (n ? f(n - 1) + 1 : 0); console.log(f(500))");
  expect(await answerOf(source)).toMatchObject({ move: "up", log: "500" });
});
