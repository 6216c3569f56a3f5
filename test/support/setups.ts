/** Setups for property tests: every mode as it comes, and random mixes of Classic's options. */
import fc from "fast-check";
import { createGame } from "../../src/index.ts";
import { classic } from "../../src/modes/classic.ts";
import { MODES } from "../../src/modes/index.ts";
import { InputError } from "../../src/util/errors.ts";

/** A level with one of everything, and room to circle at both starts. */
export const PLAYGROUND = `
  name: Playground
  goal: 2
  ......##....?...
  ..1.........A...
  ................
  ..oo>...........
  .........#..!...
  .a.......#......
  ...........<oo..
  ..?.............
  ......##.....1..`;

const between = (min, max) => fc.integer({ min, max });
const seed = fc.oneof(between(0, 0xffff_ffff), fc.stringMatching(/^[0-9a-f]{32}$/));

/** Small boards and short periods, so that a short game meets every rule. */
const MIXED_NUMBERS = {
  width: between(4, 20),
  height: between(4, 16),
  tickMs: between(1, 2000),
  startLength: between(1, 5),
  foodCount: between(0, 20),
  foodIntervalMs: between(1, 3000),
  foodLimit: between(0, 20),
  boostChance: between(0, 100),
  obstacles: between(0, 4),
  hazards: between(0, 4),
  tunnels: between(0, 2),
  tunnelPoints: between(-5, 5),
  enemies: between(0, 2),
  enemyLength: between(1, 8),
  maxTurns: between(20, 200),
  stallTurns: between(10, 100),
};

function valuesOf([name, { control }]) {
  if (control.kind === "switch") return [name, fc.boolean()];
  return [
    name,
    control.kind === "choice" ? fc.constantFrom(...control.choices) : MIXED_NUMBERS[name],
  ];
}

const mix = fc.record(Object.fromEntries(Object.entries(classic.options).map(valuesOf)), {
  requiredKeys: [],
});

/** A mix that does not fit its board must be refused in these words. Any other error is a fault. */
export function fits(setup) {
  try {
    return createGame(setup).turn === 0;
  } catch (error) {
    if (error instanceof InputError && /no room|can't start/.test(error.message)) return false;
    throw error;
  }
}

function setupsOf({ id, players, campaign }, more = {}) {
  const levels = campaign ? [PLAYGROUND, PLAYGROUND] : [PLAYGROUND];
  return fc
    .record({
      mode: fc.constant(id),
      seed,
      players: between(players.min, players.max),
      levels: fc.constantFrom(undefined, undefined, levels),
      ...more,
    })
    .filter(fits);
}

export const SETUP_FAMILIES = [
  ...MODES.map((mode) => ({ family: mode.id, setups: setupsOf(mode), runs: 5 })),
  { family: "mixes of Classic's options", setups: setupsOf(classic, { options: mix }), runs: 50 },
];
