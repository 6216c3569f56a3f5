/** Twists as users write them, and replays of games with them. */
import { startGame } from "../../src/game/game.ts";
import { resolveSetup } from "../../src/game/setup.ts";
import { withTwistsLoaded } from "../../src/game/twists/twisted-setup.ts";
import { Recording } from "../../src/replays/recording.ts";
import { loadTwist } from "../../src/runners/load-sandbox.ts";

/** Each step moves an item and scores a point, so any game with it has actions. */
export const TYPESCRIPT_TWIST = `import type { TwistGame } from "snakeyard/twist";
export const name = "Café";
export const summary = "A pebble hops.";
export const items = { pebble: { shape: "egg" } };
export function afterStep(game: TwistGame): void {
  for (const item of game.position.items) game.remove(item);
  game.place("pebble", game.freeCell());
  game.score(0, 1);
  console.log("after", game.position.turn);
}
`;

export const PYTHON_TWIST = `name = "Café"
summary = "A pebble hops."
items = {"pebble": {"shape": "egg"}}
def after_step(game):
    for item in game.position.items:
        game.remove(item)
    game.place("pebble", game.free_cell())
    game.score(0, 1)
    print("after", game.position.turn)
`;

/** Throws on line 4, at turn 3. */
export const FAILING_TWIST = `export function afterStep(game) {
  if (game.position.turn < 3) return;
  console.log("last words");
  throw new Error("no luck");
}
`;

export async function twistFile(file: string, source: string) {
  return { file, source, ...(await loadTwist({ file, source })).info };
}

/** A person's game of Classic in which nobody steers. */
export async function twistedReplay(twists, options = {}) {
  const setup = resolveSetup({ mode: "classic", seed: 1, options, twists });
  const recording = new Recording(await withTwistsLoaded(setup, loadTwist));
  while (!recording.game.over) recording.step([]);
  const players = [{ name: "Zoë", kind: "human" as const }];
  return recording.toReplay({ date: "2026-01-31T12:00:00.000Z", durationMs: 1500, players });
}

const DIFFER = /On turn 2, the twists' actions differ/;

/** Ways to falsify a replay of either twist above, each with the cause that is to be given. */
export const FORGERIES = [
  ["an edited action", (replay) => (replay.twistRecords[1].actions.at(-1)[2] = 2), DIFFER],
  ["an added action", (replay) => replay.twistRecords[1].actions.push(["say", "hi"]), DIFFER],
  ["a dropped action", (replay) => replay.twistRecords[1].actions.pop(), DIFFER],
  ["no records", (replay) => delete replay.twistRecords, /On turn 1, the twists' actions differ/],
  [
    "an edited source",
    ({ setup: { twists } }) => (twists[0].source = twists[0].source.replace("(0, 1)", "(0, 2)")),
    /On turn 1, the twists' actions differ/,
  ],
  [
    "a source that does not load",
    ({ setup: { twists } }) => (twists[0].source += ")"),
    /hop\.\w+:\d+: /,
  ],
  [
    "edited items",
    ({ setup: { twists } }) => (twists[0].items.pebble.solid = true),
    /items given for hop\.\w+ are not its source's/,
  ],
] as const;

export function forged(replay, forge) {
  const copy = JSON.parse(JSON.stringify(replay));
  forge(copy);
  return copy;
}

/** A game whose twists may be files. */
export const startTwisted = async (setup) =>
  startGame(await withTwistsLoaded(resolveSetup(setup), loadTwist));
