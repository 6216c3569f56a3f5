import { setupOf, type StoredSetup, storeSetup } from "../game/resolved-setup.ts";
import { classic } from "../modes/classic.ts";
import { dailySetup } from "./daily.ts";

export function isDailyChallenge(setup: StoredSetup, day: string): boolean {
  const { seed, players, options, twists } = dailySetup(day);
  const plain = storeSetup(setupOf(classic, { seed, players, options, rules: setup.rules }));
  return JSON.stringify({ ...plain, twists }) === JSON.stringify(setup);
}
