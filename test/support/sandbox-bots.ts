/** Bots for the sandbox's tests, in Node and in a browser alike. */

/** A bot whose move runs this code, on line 3, and then goes up. */
export const botThat = (code) =>
  `import * as api from "snakeyard/bot";\nexport function move(turn) {\n${code};\nreturn "up";\n}`;

const WORK = /Over budget/;
const MEMORY = /Out of memory/;
const STACK = /Stack overflow/;

/** Each is the code of a move, and what its fault must say. */
export const MISBEHAVIOURS = {
  "an endless loop": ["for (let i = 0; ; i++) turn.turn += i", WORK],
  "an endless loop that fills a list": [
    "const a = []; while (true) { const { x } = turn.you.head; a.push({ x }) }",
    /^bot.ts:3: (Over budget|Out of memory)/,
  ],
  "an endless loop that catches": ["for (;;) try { for (;;) turn.turn++ } catch {}", WORK],
  "a slow regular expression": ['/(a+)+$/.test("a".repeat(60) + "!")', WORK],
  "a loop of fill": ["const a = new Array(1e5); for (;;) a.fill(1)", WORK],
  "a loop of typed fill": ["const a = new Uint8Array(1e7); for (;;) a.fill(1)", WORK],
  "a loop of sort": ["const a = new Float64Array(1e6); for (;;) a.map(Math.random).sort()", WORK],
  "a loop of repeat": ['for (;;) "ab".repeat(1e6)', WORK],
  "indexOf on a huge sparse array": ["new Array(2 ** 32 - 1).indexOf(1)", WORK],
  "a huge power": ["for (;;) (7n ** 300000n).toString()", WORK],
  "a loop in a promise executor": ["for (;;) new Promise(() => { for (;;) turn.turn++ })", WORK],
  "a loop in an async function": ["(async () => { for (;;) turn.turn++ })()", WORK],
  "a loop of searches": ['for (;;) try { api.reachableRoom(turn, "up") } catch {}', WORK],
  "a huge list for a helper": [
    "api.isOpen({ ...turn, you: { ...turn.you, body: Array(1e6).fill(turn.you.head) } }, turn.you.head)",
    WORK,
  ],
  "an endless log": ['for (;;) console.log("x".repeat(1000))', WORK],
  "an error that never finishes its text": [
    "throw Object.assign(new Error(), { toString() { for (;;); } })",
    WORK,
  ],
  "many small allocations": ["const a = []; for (;;) a.push(new Uint8Array(4000))", MEMORY],
  "one huge allocation": ["new ArrayBuffer(1e9)", MEMORY],
  "allocations that catch": [
    "const a = []; for (;;) try { a.push(new ArrayBuffer(1e6)) } catch {}",
    MEMORY,
  ],
  "endless recursion": ["const f = () => f() + 1; f()", STACK],
  "recursion through a built-in": ["const f = () => [1].map(f); f()", STACK],
  "recursion through a helper": [
    "const cell = { get x() { api.isOpen(turn, cell) } }; cell.x",
    STACK,
  ],
  "deeply nested source": ['eval("(".repeat(1e5))', STACK],
  "deeply nested JSON": ['JSON.parse("[".repeat(1e5))', STACK],
  "a deeply nested list": [
    "let a = []; for (let i = 0; i < 1e4; i++) a = [a]; a.flat(Infinity)",
    STACK,
  ],
  "a throw of null": ["throw null", /^bot.ts:3: The bot threw null/],
};

/** Uses chance, inexact arithmetic, the date, maps, its memory and every kind of helper. */
export const BUSY_BOT = `
import { budgetLeft, mark, reachableRoom, safeMoves, simulate, type Turn } from "snakeyard/bot";
export const name = "Busy";
const visits = new Map<string, number>();
const whim = Math.random();

export function move(turn: Turn) {
  const key = JSON.stringify(turn.you.head);
  visits.set(key, (visits.get(key) ?? 0) + 1);
  simulate(turn)?.step(["up", "down"]);
  const worth = (move) => reachableRoom(turn, move, 20) + Math.sin(Math.random() + whim) ** 2;
  const moves = safeMoves(turn).map((move) => ({ move, worth: worth(move) }));
  moves.sort((a, b) => b.worth - a.worth);
  console.log(moves, visits.size, new Date().toString(), budgetLeft());
  mark(turn.you.head, key);
  return moves[0]?.move ?? "up";
}`;

export const sandboxed = (source, file = "bot.ts") => ({ kind: "sandboxed", file, source });

/** A short game of Brainy, where a snake that gives no move lives on for some turns. */
export const jobAgainst = (source) => ({
  setup: { mode: "brainy", seed: 7, players: 2, options: { maxTurns: 5 } },
  bots: [sandboxed(source), sandboxed(BUSY_BOT, "busy.ts")],
  // The first move has 100 units whatever this is, and the later ones need only enough to fail.
  budget: 20,
  keepsMoves: true,
  keepsAnswersOf: [0, 1],
});

/** It faults at every turn, as a misbehaving bot does, but does no harm. */
export const IDLE_BOT = "export const move = () => null;";
