import { apex, apexEasy, apexNormal } from "./apex/index.ts";
import type { BuiltInBot } from "./bot.ts";
import { careful } from "./careful.ts";
import { greedy } from "./greedy.ts";
import { random } from "./random.ts";
import { solver } from "./solver/index.ts";

/** The play of each bot in the catalogue. */
export const BUILT_IN_BOTS: readonly BuiltInBot[] = [
  random,
  greedy,
  careful,
  solver,
  apexEasy,
  apexNormal,
  apex,
];
