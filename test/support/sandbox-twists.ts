/** Twists for the sandbox's tests, by the ending of their file. */

export const SOUR = {
  ts: `import type { TwistGame } from "snakeyard/twist";

export const name = "Sour";
export const summary = "A berry takes two segments.";
export const items = { berry: { shape: "berry", color: "#8e44ad" } };

export function start(game: TwistGame): void {
  game.place("berry", game.freeCell());
}

export function afterStep(game: TwistGame): void {
  for (const event of game.events) {
    if (event.type !== "touched") continue;
    game.grow(event.snake, -2);
    game.remove(event.at);
    game.place("berry", game.freeCell());
  }
}
`,
  py: `name = "Sour"
summary = "A berry takes two segments."
items = {"berry": {"shape": "berry", "color": "#8e44ad"}}

def start(game):
    game.place("berry", game.free_cell())

def after_step(game):
    for event in game.events:
        if event.type == "touched":
            game.grow(event.snake, -2)
            game.remove(event.at)
            game.place("berry", game.free_cell())
`,
};

/** Twists whose hook runs this code, from line 3. */
export const twistThat = {
  ts: (code) => `let kept;\nexport function afterStep(game) {\n${code}\n}\n`,
  py: (code) => `import random, sys\ndef after_step(game):\n${code.replace(/^/gm, "    ")}\n`,
};

/** Each has the code of a hook, the line to blame, and what the failure must say. */
export const TWIST_MISBEHAVIOURS = {
  "a cell off the board": {
    ts: '\ngame.place("wall", { x: 99, y: 3 })',
    py: '\ngame.place("wall", (99, 3))',
    line: 4,
    cause: /place's cell is at \(99, 3\), off the 17×15 board/,
  },
  "an unknown kind": {
    ts: 'game.place("rock", game.freeCell())',
    py: 'game.place("rock", game.free_cell())',
    line: 3,
    cause: /place's kind must be "apple", .* not "rock"/,
  },
  "an endless loop": {
    ts: "for (;;) try { for (;;); } catch {}",
    py: "while True: pass",
    line: 3,
    cause: /Over budget: after(Step|_step) took more than the 500 units/,
  },
  "endless questions": {
    ts: "for (;;) game.canBlock(game.freeCell())",
    py: "while True: game.can_block(game.free_cell())",
    line: 3,
    cause: /Over budget/,
  },
  "a list that only grows": {
    ts: "kept = [];\nfor (;;) kept.push(new Uint8Array(1e6))",
    py: "kept = []\nwhile True: kept.append(bytes(10**6))",
    line: 4,
    cause: /Out of memory: a twist has 32 MB/,
  },
  "endless recursion": {
    ts: "afterStep(game)",
    py: "after_step(game)",
    line: 3,
    cause: /stack overflow|RecursionError/i,
  },
  "too many actions": {
    ts: "for (let i = 0; i <= 1000; i++) game.score(0, 1)",
    py: "for _ in range(1001): game.score(0, 1)",
    line: 3,
    cause: /after(Step|_step) may take at most 1000 actions/,
  },
  "huge text": {
    ts: 'game.say("x".repeat(1e6))',
    py: 'game.say("x" * 10**6)',
    line: 3,
    cause: /say's text must be text of at most 120 characters/,
  },
  "a huge error": {
    ts: 'throw new Error("\\x1b[2J".repeat(1e4))',
    py: 'raise ValueError("\\x1b[2J" * 10**4)',
    line: 3,
    cause: /^\P{Cc}{100,1000}$/u,
  },
  "a huge memory": {
    ts: 'game.memory.text = "x".repeat(1e5)',
    py: 'game.memory["text"] = "x" * 10**5',
    line: 2,
    cause: /memory may hold 65536 characters/,
  },
  "a set in its memory": {
    ts: "game.memory.seen = new Set([1])",
    py: 'game.memory["seen"] = {1}',
    line: 2,
    cause: /"seen".* set\b/i,
  },
  "infinity in its memory": {
    ts: "game.memory.best = Infinity",
    py: 'game.memory["best"] = float("inf")',
    line: 2,
    cause: /"best".* is inf/i,
  },
  "a memory that holds itself": {
    ts: "game.memory.all = game.memory",
    py: 'game.memory["all"] = game.memory',
    line: 2,
    cause: /memory.*(circular|holds itself)/,
  },
  "a list as its memory": {
    ts: "game.memory = []",
    py: "game.memory = []",
    line: 2,
    cause: /memory must be (an object|a dict), not a list/,
  },
  "a value kept on the game": {
    ts: "game.count = 1",
    py: "game.count = 1",
    line: 3,
    cause: /Keep a value of your own in game\.memory/,
  },
};

/** Their actions follow from their variables, and from their language's random numbers. */
export const RESTLESS = {
  ts: `const luck = Math.floor(Math.random() * 1e6);
let calls = 0;
export function afterStep(game) {
  game.say([++calls, luck, Math.floor(Math.random() * 1e6)].join(" "));
  game.place("apple", game.freeCell());
}`,
  py: `import random
luck = random.randrange(10**6)
calls = 0
def after_step(game):
    global calls
    calls += 1
    game.say(f"{calls} {luck} {random.randrange(10**6)}")
    game.place("apple", game.free_cell())`,
};

/** They count as high as their work lets them, so their last action shows how it was counted. */
const TIRELESS = {
  ts: twistThat.ts("for (let n = 0; ; n++) if (n % 20000 === 0) game.score(0, 1)"),
  py: twistThat.py("for n in range(10**9):\n  if n % 20000 == 0: game.score(0, 1)"),
};

/** Jobs, by name, that every engine of WebAssembly must play alike. */
export const TWIST_COMPARISONS = Object.entries({ restless: RESTLESS, tireless: TIRELESS }).flatMap(
  ([name, sources]) =>
    Object.entries(sources).map(([ending, source]) => {
      const file = `${name}.${ending}`;
      const twists = ["mines", { file, source, name, summary: "", items: {} }];
      const setup = { mode: "classic", seed: 5, options: { maxTurns: 30 }, twists };
      return [
        file,
        { setup, bots: [{ kind: "built-in", name: "careful" }], budget: 100, keepsMoves: true },
      ];
    }),
);

/** Bots that log what they are told of twists, and what they foresee. */
export const TWIST_WATCHERS = {
  ts: `import { safeMoves, simulate } from "snakeyard/bot";
const pieces = (items) => items.map((item) => [item.x, item.y, item.kind, item.solid, item.label ?? null]);
export function move(turn) {
  const game = simulate(turn);
  for (let step = 0; step < 6; step++) game.step([game.safeMoves(0)[0] ?? null]);
  const { items, food, snakes } = game.position();
  const twists = (told) => told.twists.map(({ id, name, items, memory }) => [id, name, items, memory]);
  console.log(JSON.stringify([
    twists(turn),
    pieces(turn.board.items),
    turn.view.cells.filter(({ kind }) => kind === "item").map(({ x, y }) => [x, y]),
    safeMoves(turn),
    [twists(game.observe(0)), pieces(items), food.map(({ x, y }) => [x, y]), snakes[0].body.length],
  ]));
  return safeMoves(turn).at(turn.turn % 2 - 1) ?? "up";
}`,
  py: `import json
from snakeyard import safe_moves, simulate
def pieces(items):
    return [[item.x, item.y, item.kind, item.solid, item.label] for item in items]
def twists(told):
    return [[twist.id, twist.name, twist.items, twist.memory] for twist in told.twists]
def move(turn):
    # Once it has been read, it has to cross back.
    told = twists(turn)
    game = simulate(turn)
    for _ in range(6):
        game.step([(game.safe_moves(0) or [None])[0]])
    later = game.position()
    print(json.dumps([
        told,
        pieces(turn.board.items),
        [cell for cell in turn.view.cells if cell.kind == "item"],
        safe_moves(turn),
        [twists(game.observe(0)), pieces(later.items), later.food, len(later.snakes[0].body)],
    ], separators=(",", ":")))
    return (safe_moves(turn) or ["up"])[turn.turn % 2 - 1]`,
};
