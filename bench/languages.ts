/** What the same work costs in TypeScript and in Python, each written as its authors would. */
import { type RepeatingBot, rounded, startLoop, timeAgainst } from "./sandbox-timing.ts";
import { ARITHMETIC, scriptBot, SMALL } from "./sandbox.ts";
import type { Benchmark, Row } from "./statistics.ts";

const PAIRS: Record<string, [script: string, python: string]> = {
  arithmetic: ["kept = (i * 31 + 7) % 10007", "kept = (i * 31 + 7) % 10007"],
  "sines and roots": ["kept = Math.sqrt(i) * Math.sin(i)", "kept = math.sqrt(i) * math.sin(i)"],
  "recursive calls": [
    "const fib = (n) => (n < 2 ? n : fib(n - 1) + fib(n - 2)); fib(12)",
    "def fib(n): return n if n < 2 else fib(n - 1) + fib(n - 2)\nfib(12)",
  ],
  "making cells": ["kept = { x: i, y: i }", "kept = (i, i)"],
  "making text": ['`${i},${i}`.split(",")', 'f"{i},{i}".split(",")'],
  "sorting 500 numbers": [
    "listOf(500, (n) => (n * 7919) % 1009).sort((a, b) => b - a)",
    "sorted([n * 7919 % 1009 for n in range(500)], key=lambda n: -n)",
  ],
  "a flood fill of 11×11, by numbers": [
    `const seen = new Set([60]);
    for (const at of seen) for (const next of [at + 11, at - 11, at + 1, at - 1])
      if (next >= 0 && next < 121) seen.add(next)`,
    `seen, queue = {60}, [60]
for at in queue:
  for next in (at + 11, at - 11, at + 1, at - 1):
    if 0 <= next < 121 and next not in seen: seen.add(next); queue.append(next)`,
  ],
  "a flood fill of 11×11, by cells": [
    `const seen = new Set(["5,5"]), queue = [{ x: 5, y: 5 }];
    for (const { x, y } of queue) for (const [a, b] of [[x, y + 1], [x, y - 1], [x + 1, y], [x - 1, y]])
      if (a >= 0 && b >= 0 && a < 11 && b < 11 && !seen.has(a + "," + b)) {
        seen.add(a + "," + b); queue.push({ x: a, y: b });
      }`,
    `seen, queue = {(5, 5)}, [(5, 5)]
for x, y in queue:
  for a, b in ((x, y + 1), (x, y - 1), (x + 1, y), (x - 1, y)):
    if 0 <= a < 11 and 0 <= b < 11 and (a, b) not in seen: seen.add((a, b)); queue.append((a, b))`,
  ],
  budgetLeft: ["bot.budgetLeft()", "bot.budget_left()"],
  isOpen: ["bot.isOpen(turn, turn.you.head)", "bot.is_open(turn, turn.you.head)"],
  reachableRoom: ['bot.reachableRoom(turn, "up")', 'bot.reachable_room(turn, "up")'],
  simulate: ["bot.simulate(turn)", "bot.simulate(turn)"],
  "clone and step": [
    '(kept ??= bot.simulate(turn)).clone().step(["up"])',
    'kept = kept or bot.simulate(turn)\nkept.clone().step(["up"])',
  ],
  position: [
    "(kept ??= bot.simulate(turn)).position()",
    "kept = kept or bot.simulate(turn)\nkept.position()",
  ],
};

export const languages: Benchmark = {
  name: "languages",
  title: "The units of the same work in each language, and the CPU time of a unit of Python",
  async run() {
    const rows: Row[] = [];
    const reference = await startLoop(scriptBot(ARITHMETIC));
    for (const [what, [work, python]] of Object.entries(PAIRS)) {
      const script = await startLoop(scriptBot({ work }));
      script.leave();
      const { units, ms, ratio } = await timeAgainst(pythonBot(python), reference.time);
      rows.push({
        what,
        TypeScript: rounded(script.units),
        Python: rounded(units),
        "Python ÷ TypeScript": rounded(units / script.units),
        "ms a unit": rounded(ms),
        "× TypeScript's arithmetic": rounded(ratio),
      });
    }
    reference.leave();
    return rows;
  },
};

function pythonBot(work: string): RepeatingBot {
  const source = `import math, snakeyard as bot
kept = None
def move(turn):
    global kept
    for i in range(turn.turns_left):
${work.replace(/^/gm, "        ")}
    return "up"`;
  return { file: "bot.py", source, turn: SMALL };
}
