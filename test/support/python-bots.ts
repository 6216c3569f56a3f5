/** Python bots for the sandbox's tests, in Node and in a browser alike. */
import { jobAgainst, sandboxed } from "./sandbox-bots.ts";

/** A bot whose move runs this code, from line 3, and then goes up. */
export const pythonThat = (code) =>
  `import copy, json, re, sys, snakeyard as api\ndef move(turn):\n${code.replace(/^/gm, "    ")}\n    return "up"\n`;

const WORK = /Over budget/;
const MEMORY = /Out of memory/;
const RECURSION = /RecursionError/;

/** Each is the code of a move, and what its fault must say. */
export const PYTHON_MISBEHAVIOURS = {
  "an endless loop": ["while True: pass", WORK],
  "an endless loop that catches": [
    "while True:\n  try:\n    while True: pass\n  except BaseException: pass",
    WORK,
  ],
  "a huge power": ["10**10**8", WORK],
  "a slow regular expression": ['re.match("(a+)+$", "a" * 60 + "!")', WORK],
  "a huge sum": ["sum(range(10**12))", WORK],
  "a loop of hashes": ['while True: sys.modules["hashlib"].sha3_256(bytes(10**5))', WORK],
  "a loop of searches": ['while True: api.reachable_room(turn, "up")', WORK],
  "a huge list for a helper": [
    "turn.you.body = [turn.you.head] * 10**6; api.safe_moves(turn)",
    WORK,
  ],
  "an endless log": ['while True: print("x" * 1000)', WORK],
  "an exception that never finishes its text": [
    "class Slow(Exception):\n  def __str__(self):\n    while True: pass\nraise Slow",
    WORK,
  ],
  "many small allocations": ["kept = []\nwhile True: kept.append(bytes(40_000))", MEMORY],
  "one huge allocation": ["bytes(10**9)", MEMORY],
  "allocations that catch": [
    "kept = []\nwhile True:\n  try: kept.append(bytes(10**6))\n  except MemoryError: pass",
    MEMORY,
  ],
  "endless recursion": ["move(turn)", RECURSION],
  "recursion with a raised limit": [
    "sys.setrecursionlimit(10**9); move(turn)",
    /Over budget|Out of memory/,
  ],
  "the repr of a deep list": [
    "deep = []\nfor _ in range(5000): deep = [deep]\nrepr(deep)",
    RECURSION,
  ],
  "an endless __getattr__": [
    "class Echo:\n  def __getattr__(self, name): return self.other\nEcho().x",
    RECURSION,
  ],
  "recursion through a helper": [
    "class Cells:\n  def __iter__(self): return iter(api.safe_moves(turn))\nturn.you.body = Cells(); api.safe_moves(turn)",
    /Stack overflow/,
  ],
  "5,000 nested brackets": ['eval("(" * 5000)', /too complex to parse|too many nested/],
  "deeply nested JSON": ['json.loads("[" * 10**5)', RECURSION],
  "a call of the shell": ['sys.modules["os"].system("ls")', /crashed its interpreter/],
  "an exit of the process": ['sys.modules["os"]._exit(0)', /crashed its interpreter/],
  "a wait in C": [
    'sys.modules["_imp"].create_builtin(type("Spec", (), {"name": "time"})).sleep(1)',
    /Over budget|crashed its interpreter/,
  ],
  "an import of the page's world": ["import js", /No module named 'js'/],
};

/** Uses chance, inexact arithmetic, addresses, sets, its memory and every kind of helper. */
export const BUSY_PYTHON = `
import math, random, time
from collections import Counter
from snakeyard import budget_left, mark, reachable_room, safe_moves, simulate

name = "Busy"
visits = Counter()
whim = random.random()

def move(turn):
    visits[turn.you.head] += 1
    if game := simulate(turn):
        game.step(["up", "down"])
    worth = {
        way: reachable_room(turn, way, 20) + math.sin(random.random() + whim) ** 2
        for way in set(safe_moves(turn))
    }
    print(worth, len(visits), id(worth), hash("text"), time.ctime(), budget_left())
    mark(turn.you.head, visits[turn.you.head])
    return max(worth, key=worth.get, default="up")
`;

/** A short game against a Python bot that behaves. */
export const pythonJobAgainst = (source) => ({
  ...jobAgainst(""),
  bots: [sandboxed(source, "bot.py"), sandboxed(BUSY_PYTHON, "busy.py")],
});

/** It faults at every turn, as a misbehaving bot does, but does no harm. */
export const IDLE_PYTHON = "def move(turn): pass";

/** Jobs, by name, that every engine of WebAssembly must play alike. Their stacks differ the most. */
export const PYTHON_COMPARISONS = [
  ...["classic", "arcade", "brainy"].map((mode) => [
    mode,
    {
      ...pythonJobAgainst(BUSY_PYTHON),
      setup: { mode, seed: 11, players: 2, options: { maxTurns: 30 } },
    },
  ]),
  ...Object.entries(PYTHON_MISBEHAVIOURS).map(([kind, [code]]) => [
    kind,
    {
      ...pythonJobAgainst(pythonThat(code)),
      setup: { mode: "brainy", seed: 7, players: 2, options: { maxTurns: 1 } },
    },
  ]),
];
