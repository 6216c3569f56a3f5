import type { BuiltInBot } from "./bot.ts";
import { careful } from "./careful.ts";
import { greedy } from "./greedy.ts";
import { random } from "./random.ts";

/** Weakest first. Each can take any seat in any mode. */
export const BUILT_IN_BOTS: readonly BuiltInBot[] = [random, greedy, careful];
