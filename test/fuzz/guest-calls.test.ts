/** Sandboxed code may call the host with anything at all. */
import fc from "fast-check";
import { expect } from "vitest";
import { createGame } from "../../src/index.ts";
import { verifyReplayAndTwists } from "../../src/replays/playback.ts";
import { parseReplay } from "../../src/replays/read-replay.ts";
import { loadTwist } from "../../src/runners/load-sandbox.ts";
import { load, SEED, smallTurn } from "../support/sandbox.ts";
import { twistThat } from "../support/sandbox-twists.ts";
import { twistedReplay, twistFile } from "../support/twist-files.ts";
import { fuzz } from "./fuzz.ts";
import { mutatedJson } from "./mutations.ts";

const cell = { x: 2, y: 3 };
/** JSON nested beyond the sandbox's stack would be a strike before the host saw it. */
const shallow = (samples) => mutatedJson(samples).filter((json) => json.length < 20_000);
/** As a literal that both languages read. */
const quoted = (text) =>
  JSON.stringify(text).replace(
    /[^ -~]/g,
    (unit) => `\\u${unit.charCodeAt(0).toString(16).padStart(4, "0")}`,
  );

/** Gives every helper the arguments in `turn.json`, and logs each error. */
const CALLER = `import * as api from "snakeyard/bot";
export function move({ json }) {
  let given;
  try { given = JSON.parse(json) } catch { return "down" }
  const { turn, cell, direction, enough, moves, seat } = Object(given);
  let game, refusals = 0;
  for (const call of [
    () => api.safeMoves(turn),
    () => api.isOpen(turn, cell),
    () => api.nextCell(turn, direction, cell),
    () => api.shortestPath(turn, [cell, cell]),
    () => api.reachableRoom(turn, direction, enough),
    () => api.mark(cell, direction),
    () => (game = api.simulate(turn)?.clone()),
    () => [1, 2, 3].forEach(() => game?.step(moves)),
    () => [game?.safeMoves(seat), game?.observe(seat), game?.events(), game?.save()],
  ]) try { call() } catch (error) { refusals++; console.log(error.message) }
  return refusals > 0 ? "down" : "up";
}`;

/** The same in Python, where a turn is an object of ours. One edit may change a field of it. */
const pythonCaller = (json) => `import json
import snakeyard as api
def move(turn):
    try:
        given = json.loads(${quoted(json)})
        cell, direction, enough, moves, seat, fields = map(given.get, "cell direction enough moves seat fields".split())
        if isinstance(cell, list): cell = tuple(cell)
    except Exception:
        return "down"
    games, refusals = [], 0
    for call in [
        lambda: [setattr(turn, key, value) for key, value in fields.items()],
        lambda: api.safe_moves(turn),
        lambda: api.is_open(turn, cell),
        lambda: api.next_cell(turn, direction, cell),
        lambda: api.shortest_path(turn, [cell, cell]),
        lambda: api.reachable_room(turn, direction, enough),
        lambda: api.mark(cell, direction),
        lambda: games.append(api.simulate(turn).clone()),
        lambda: [game.step(moves) for game in games * 3],
        lambda: [(game.safe_moves(seat), game.observe(seat), game.events(), game.save()) for game in games],
    ]:
        try: call()
        except Exception as error:
            refusals += 1
            print(error)
    return "down" if refusals else "up"`;

async function isServed(bot, turn) {
  const player = (await bot).start(SEED, 100);
  const { move, fault, log = "" } = player.answer(turn);
  player.leave();
  // The bot can catch every refusal. Only its budget may stop it.
  if (move === null) expect(fault).toMatch(/Over budget/);
  for (const message of log.split("\n")) expect(message.length).toBeLessThan(1000);
  return move === "up";
}

const ARGUMENTS = { cell, direction: "up", enough: 50, moves: ["up", null], seat: 0 };
const turns = ["portal", "hunted", "brainy", "battlesnake", "arcade"].map((mode) =>
  createGame({ mode, seed: 1 }).observe(0),
);
fuzz("helpers' arguments", shallow(turns.map((turn) => ({ turn, ...ARGUMENTS }))), (json) =>
  isServed(load(CALLER), { ...smallTurn(), json }),
);

const pythonArguments = [{}, { width: 11, height: 11, edges: "wrap", turn: 3 }].map((fields) => ({
  ...ARGUMENTS,
  cell: [2, 3],
  fields,
}));
fuzz("helpers' arguments in Python", shallow(pythonArguments), (json) =>
  isServed(load(pythonCaller(json), "bot.py"), smallTurn()),
);

/** Each is a method of a twist's `game`, and its arguments. */
const callsWith = (at, other) => [
  [
    ["place", "wall", at],
    ["remove", at],
    ["place", "portal", other],
    ["kindAt", other],
  ],
  [
    ["grow", 0, 3],
    ["score", 0, -2],
    ["steer", 0, "up"],
    ["teleport", 0, at],
    ["reverse", 0],
  ],
  [["setTickMs", 90], ["pause", 100], ["light", 3], ["say", "Boo"], ["supplyFood"]],
  [
    ["random", 6],
    ["isFree", at],
    ["isFloor", at],
    ["canBlock", at],
    ["headDistance", at],
  ],
  [
    ["nextCell", at, "up"],
    ["waysOut", 0, at],
    ["kill", 0, "slipped"],
    ["end", [0]],
  ],
];

const CALLING_TWISTS = {
  ts: (json) =>
    twistThat.ts(`for (const [name, ...args] of JSON.parse(${quoted(json)})) game[name](...args)`),
  py: (json) =>
    twistThat.py(`import json, re
for name, *args in json.loads(${quoted(json)}):
    method = getattr(game, re.sub("[A-Z]", lambda found: "_" + found[0].lower(), name))
    method(*[tuple(one) if isinstance(one, list) and name != "end" else one for one in args])`),
};

const withOptions = [["place", "portal", cell, { to: { x: 5, y: 5 }, label: "7" }]];
const CALLS = {
  ts: [...callsWith(cell, { x: 9, y: 9 }), withOptions],
  py: callsWith([2, 3], [9, 9]),
};

for (const [ending, sourceOf] of Object.entries(CALLING_TWISTS)) {
  const calls = fc.oneof(shallow(CALLS[ending]), fc.constant(JSON.stringify(CALLS[ending][0])));
  fuzz(`actions of a .${ending} twist`, calls, async (json) => {
    const twist = await twistFile(`twist.${ending}`, sourceOf(json));
    const replay = await twistedReplay([twist], { maxTurns: 3 });
    // Whatever it did, its game can be stored, read and verified.
    const stored = parseReplay(JSON.stringify(replay));
    const { problems, finalPosition } = await verifyReplayAndTwists(stored, loadTwist);
    expect(problems).toEqual([]);
    const { twistFailure } = finalPosition;
    if (twistFailure) expect(twistFailure.message).toMatch(/^twist\.\w+:\d+: \P{Cc}{1,1000}$/u);
    return !twistFailure;
  });
}
