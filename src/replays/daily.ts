/**
 * The daily challenge: one seed and one mix of Classic's options for each UTC day. Stored replays
 * are checked against this, so what it gives for a day that has passed must never change.
 */
import { Random } from "../engine/random.ts";
import {
  type ResolvedSetup,
  setupOf,
  type StoredSetup,
  storeSetup,
} from "../game/resolved-setup.ts";
import type { Setup } from "../game/setup.ts";
import { classic } from "../modes/classic.ts";
import type { ModeOptions } from "../modes/index.ts";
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
  return { mode: "classic", seed, players: 1, options };
}

export function dailyGame(day: string, rules?: number): ResolvedSetup {
  const { seed, players, options } = dailySetup(day);
  return setupOf(classic, { seed, players, options, rules });
}

export function isDailyChallenge(setup: StoredSetup, day: string): boolean {
  const challenge = storeSetup(dailyGame(day, setup.rules));
  return JSON.stringify(challenge) === JSON.stringify(setup);
}
