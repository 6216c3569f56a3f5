/**
 * The daily challenge: one seed and one mix of Classic's options and twists for each UTC day. Stored
 * replays are checked against this, so what it gives for a day that has passed must never change.
 */
import { Random } from "../engine/random.ts";
import { type ResolvedSetup, setupOf } from "../game/resolved-setup.ts";
import type { Setup } from "../game/setup.ts";
import type { TwistMix } from "../game/twists/twist-mix.ts";
import { classic } from "../modes/classic.ts";
import type { ModeOptions } from "../modes/index.ts";
import type { TwistId } from "../twist-api/built-in-ids.ts";
import { fingerprint } from "./fingerprint.ts";

type Mix = Partial<ModeOptions["classic"]>;

const BOARDS: Mix[] = [
  { width: 17, height: 15 },
  { width: 15, height: 15, tickMs: 150 },
  { width: 21, height: 17, tickMs: 120 },
];
const EDGES: Mix[] = [{ edges: "solid" }, { edges: "wrap" }, { edges: "portal" }];
const FOODS: Mix[] = [
  { foodCount: 3, foodKinds: "fruit" },
  { foodCount: 2, foodKinds: "golden" },
  { foodCount: 5, foodKinds: "all", replenish: "batch" },
  { foodCount: 1, foodKinds: "all", replenish: "growing" },
  { foodCount: 2, foodKinds: "fruit", replenish: "timed" },
];
const EXTRAS: Mix[] = [
  { obstacles: 6 },
  { hazards: 7 },
  { tunnels: 2 },
  { boostChance: 50 },
  { enemies: 1, enemyLength: 6, enemySkill: "wander" },
];
const EXTRAS_PER_DAY = 2;

const FIRST_DAY_WITH_TWISTS = "2027-02-01";
/** A list of its own, since a twist that is added later must not change any day. */
const TWISTS: TwistId[] = [
  "walls",
  "warp",
  "flip",
  "runaway",
  "keys",
  "crates",
  "poison",
  "statues",
  "mines",
  "lantern",
  "arrows",
  "magnet",
];
const TWIST_COUNTS = [0, 1, 1, 1, 2, 2, 2];
/** Two of one group are no fun together. */
const CLASHES: TwistId[][] = [
  // Each undoes the other.
  ["warp", "flip"],
  ["runaway", "magnet"],
  // Too much work for one fruit.
  ["keys", "crates", "warp"],
  // Too much lies in a crate's way.
  ["crates", "statues", "arrows", "mines"],
  // These need a view of the whole board.
  ["lantern", "keys"],
  ["lantern", "crates"],
  ["lantern", "flip"],
  ["lantern", "mines"],
];

/** Whether a twist is no fun with one of some others. */
export function clashes(id: TwistId, others: readonly TwistId[]): boolean {
  return CLASHES.some((group) => group.includes(id) && others.some((one) => group.includes(one)));
}

/**
 * The built-in twists of a day. Their code is not needed to know this.
 * @param day As YYYY-MM-DD.
 */
export function dailyTwists(day: string): TwistId[] {
  if (day < FIRST_DAY_WITH_TWISTS) return [];
  const random = Random.fromSeed(fingerprint(["daily twists", day]));
  const count = random.pick(TWIST_COUNTS);
  const chosen: TwistId[] = [];
  for (const id of random.shuffled(TWISTS)) {
    if (chosen.length < count && !clashes(id, chosen)) chosen.push(id);
  }
  return TWISTS.filter((id) => chosen.includes(id));
}

/** @param day As YYYY-MM-DD. */
export function dailySetup(day: string): Setup<"classic"> {
  const seed = fingerprint(["daily", day]);
  const random = Random.fromSeed(fingerprint(["daily mix", day]));
  const parts = [
    random.pick(BOARDS),
    random.pick(EDGES),
    random.pick(FOODS),
    ...random.shuffled(EXTRAS).slice(0, EXTRAS_PER_DAY),
  ];
  const options = parts.reduce((mix, part) => ({ ...mix, ...part }));
  const twists = dailyTwists(day);
  return { mode: "classic", seed, players: 1, options, ...(twists.length > 0 && { twists }) };
}

/**
 * @param twists `resolveTwists(dailyTwists(day))`. The caller makes it, so that a page fetches the
 * twists' code only on a day that has some.
 */
export function dailyGame(day: string, twists?: TwistMix): ResolvedSetup {
  const { seed, players, options } = dailySetup(day);
  if (JSON.stringify(twists?.stored ?? []) !== JSON.stringify(dailyTwists(day))) {
    throw new Error(`The daily challenge of ${day} was not given its own twists.`);
  }
  return setupOf(classic, { seed, players, options, twists });
}
