/** Bundled as `search.cjs`, which a thread loads only once, so that it stays compiled between games. */
import type { param as declareParam } from "../src/bot-api/index.ts";
import { WEIGHTS, type Weights } from "../src/bots/apex/full-view/evaluation/weights.ts";
import { startFullView } from "../src/bots/apex/full-view/index.ts";
import { HARD } from "../src/bots/apex/full-view/skills.ts";

export function startWithParams(
  param: typeof declareParam,
  random: () => number,
): ReturnType<typeof startFullView> {
  // The weights have been fitted already, so the range is narrower than `tune` would choose.
  const near = (name: string, usual: number): number => {
    if (usual === 0 || usual === Infinity) return usual;
    const ends = [0.25 * usual, 1.75 * usual];
    return param(name, usual, { min: Math.min(...ends), max: Math.max(...ends) });
  };
  const asParams = (prefix: string, weights: Weights): Weights => {
    const entries = Object.entries<number>({ ...weights });
    const given = entries.map(([key, usual]) => [key, near(`${prefix}_${key}`, usual)] as const);
    return { ...weights, ...Object.fromEntries(given) };
  };
  return startFullView(random, {
    ...HARD,
    usesTime: false,
    work: param("work", HARD.work),
    weights: { duel: asParams("duel", WEIGHTS.duel), crowd: asParams("crowd", WEIGHTS.crowd) },
  });
}
