import { expect, test } from "vitest";
import { buildInterpreter } from "../../../scripts/python/build.js";
import {
  BUSY_PYTHON,
  IDLE_PYTHON,
  PYTHON_MISBEHAVIOURS,
  pythonJobAgainst,
  pythonThat,
} from "../../../test/support/python-bots.ts";
import {
  load,
  play,
  pythonAnswerOf,
  pythonAnswersOf,
  SEED,
  smallTurn,
} from "../../../test/support/sandbox.ts";
import { readWasm } from "../../runners/load-sandbox.ts";
import { createSandbox } from "../index.ts";
import { createImports } from "./wasm-module.ts";

const wasm = await readWasm("python");
const fresh = createSandbox(async () => wasm);
const busyInFresh = await play(pythonJobAgainst(BUSY_PYTHON), () => fresh);
const undisturbed = await play(pythonJobAgainst(IDLE_PYTHON), () => fresh);

test.each(Object.entries(PYTHON_MISBEHAVIOURS))(
  "%s harms only its own bot",
  async (_, [code, cause]) => {
    const { result, answers } = await play(pythonJobAgainst(pythonThat(code)));
    expect(result).toEqual(undisturbed.result);
    expect(result.players.map(({ faults }) => faults)).toEqual([5, 0]);
    expect(answers[1]).toEqual(undisturbed.answers[1]);
    for (const { fault } of answers[0]) expect(fault).toMatch(cause);
    expect(answers[0][0].line).toBeGreaterThanOrEqual(3);
  },
);

test("counts don't depend on what was played before, or on how the file was saved", async () => {
  await pythonAnswersOf(pythonThat("kept = bytes(10**7); sys.marker = 1"));
  expect(await play(pythonJobAgainst(BUSY_PYTHON))).toEqual(busyInFresh);
  const job = pythonJobAgainst(`\uFEFF${BUSY_PYTHON.replaceAll("\n", "\r\n")}`);
  job.bots[0].file = "C:\\Homework\\another name.PY";
  expect(await play(job)).toEqual(busyInFresh);
});

test("another build gives the same module, byte for byte", () => {
  const rebuilt = buildInterpreter();
  // The licences follow.
  expect(Buffer.compare(rebuilt, wasm.subarray(0, rebuilt.length))).toBe(0);
});

test("no import of the module reaches the host", () => {
  const module = new WebAssembly.Module(wasm);
  const memory = new Uint8Array(256);
  let reached;
  const noting = (name, result) => () => (reached.add(name), result);
  const imports = createImports(module, {
    callHost: noting("callHost", 0),
    growMemory: noting("growMemory"),
    clockRead: noting("clockRead"),
    randomByte: noting("randomByte", 7),
    bytes: () => memory,
  });

  const outcomes = {};
  for (const { module: from, name, kind } of WebAssembly.Module.imports(module)) {
    const given = imports[from][name];
    let outcome;
    reached = new Set();
    memory.fill(1);
    try {
      const result = kind === "global" ? given.value : given(8, 8, 8, 8);
      const written = memory.filter((byte) => byte !== 1).join("");
      outcome = [result, written, ...reached].join(" ").trim();
    } catch (error) {
      outcome = error.message;
    }
    (outcomes[outcome] ??= []).push(name);
  }

  const {
    "Python gave up.": trapping,
    "-44": missingFile,
    8: badFile,
    0: zero,
    ...rest
  } = outcomes;
  expect(trapping).toEqual(expect.arrayContaining(["emscripten_asm_const_int", "_dlopen_js"]));
  expect(missingFile).toEqual(expect.arrayContaining(["__syscall_openat", "__syscall_socket"]));
  expect(badFile).toEqual(expect.arrayContaining(["fd_read", "fd_write"]));
  expect(zero).toEqual(expect.arrayContaining(["emscripten_date_now", "emscripten_get_now"]));
  // What the others answer or write follows from their arguments and the game's seed.
  expect(rest).toEqual({
    "": ["_tzset_js"],
    "0  callHost": ["callHost"],
    "1  growMemory": ["emscripten_resize_heap"],
    "0 77777777 randomByte": ["random_get"],
    "0 00000000 clockRead": ["clock_time_get"],
    "0 00000000": ["clock_res_get"],
    "0 8000000000000000000700004000000000000000": ["_localtime_js", "_gmtime_js"],
    "-1": ["_mktime_js"],
  });
});

test("the modules that lie behind the offered ones find no files, variables or entropy", async () => {
  const code = `os = sys.modules["os"]
for attempt in (lambda: os.listdir("/"), lambda: os.open("/etc/passwd", 0), lambda: os.read(0, 1)):
    try: attempt()
    except OSError as error: print(type(error).__name__)
print([name for name in os.environ if not name.startswith(("PYTHON", "LC_"))])
print([name for name in sys.modules if "pyodide" in name or name == "js"])
print(os.urandom(8).hex())`;
  const [first, again, other] = await Promise.all(
    [SEED, SEED, "f".repeat(32)].map((seed) => pythonAnswerOf(pythonThat(code), { seed })),
  );
  expect(first.log).toMatch(/^FileNotFoundError\nFileNotFoundError\nOSError\n\[]\n\[]\n\w{16}$/);
  expect(again.log).toBe(first.log);
  expect(other.log).not.toBe(first.log);
});

test("the clock stands still, in UTC", async () => {
  const code = `import time
print(time.time(), time.monotonic(), time.perf_counter(), time.ctime())
print(time.gmtime(86400 * 60)[:8], time.mktime(time.localtime(10**9)))`;
  expect((await pythonAnswerOf(pythonThat(code))).log).toBe(
    "0.0 0.0 0.0 Thu Jan  1 00:00:00 1970\n(1970, 3, 2, 0, 0, 0, 0, 61) 1000000000.0",
  );
});

test("a bot's variables last for one game, and games at the same time share nothing", async () => {
  const source = `import math
calls = []
def move(turn):
    calls.append(turn)
    math.seen = getattr(math, "seen", 0) + 1
    print(len(calls), math.seen)
    return "up"`;
  const bot = await load(source, "bot.py");
  const [first, second] = [bot.start(SEED, 100), bot.start(SEED, 100)];
  const logs = [first, first, second].map((player) => player.answer(smallTurn()).log);
  first.leave();
  logs.push(bot.start(SEED, 100).answer(smallTurn()).log);
  expect(logs).toEqual(["1 1", "2 2", "1 1", "1 1"]);
});

test.each([
  ["in a move", "", "random.random()"],
  ["at the top level", "early = random.random()", "early"],
  ["in a generator of the top level's own", "own = random.Random()", "own.random()"],
])("random follows the seed %s", async (_, topLevel, drawing) => {
  const source = `import random\n${topLevel}\n${pythonThat(`print(${drawing})`)}`;
  const drawn = async (seed) => (await pythonAnswerOf(source, { seed })).log;
  expect(await drawn(SEED)).toBe(await drawn(SEED));
  expect(await drawn(SEED)).not.toBe(await drawn("f".repeat(32)));
});

test("a seed of the bot's own gives what it gives in any Python", async () => {
  const source = `import random\nrandom.seed(42)\n${pythonThat("print(random.random())")}`;
  expect((await pythonAnswerOf(source)).log).toBe("0.6394267984578837");
});

test("a bot that wrecks its own world still gets only faults", async () => {
  const wreck = `for module in list(sys.modules.values()):
    if module.__name__.startswith(("snakeyard.", "_sandbox")): vars(module).clear()
turn.you._body = turn._board
api.safe_moves(turn)`;
  const answers = await pythonAnswersOf(pythonThat(wreck), { turns: 2 });
  expect(answers).toMatchObject(Array(2).fill({ move: null, fault: expect.any(String) }));
});

test("a bot can keep 30 MB from its top level, and free a long chain", async () => {
  const hoard = `hoard = bytearray(30 << 20)\nhoard[-1] = 7\n${pythonThat("hoard[-1] += 1; print(hoard[-1])")}`;
  expect((await pythonAnswerOf(hoard)).log).toBe("8");
  expect((await pythonAnswerOf(hoard)).log).toBe("8");
  const chain = pythonThat("path = None\nfor step in range(50_000): path = (path, step)");
  expect(await pythonAnswerOf(chain)).toMatchObject({ move: "up" });
});

test("a function may call itself 900 deep, or 100 through a cache", async () => {
  const code = `import functools
plain = lambda n: n and plain(n - 1) + 1
cached = functools.cache(lambda n: n and cached(n - 1) + 1)
print(plain(900), cached(100))`;
  expect((await pythonAnswerOf(pythonThat(code))).log).toBe("900 100");
});
