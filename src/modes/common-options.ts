/** The options that several modes have. Each mode gives its own default. */
import { EDGES, MAX_SIDE, MIN_SIDE } from "../engine/types.ts";
import { ENEMY_SKILLS } from "../rules/enemy.ts";
import { MENU_NAMES, REPLENISHMENTS } from "../rules/food-supply.ts";
import { REVERSALS } from "../rules/steering.ts";
import { choice, limit, number, toggle } from "./option.ts";

/** The most steps that a game can be set to last, and that a replay can hold. */
export const MAX_TURNS = 1_000_000;
export const MAX_TICK_MS = 10_000;
const MAX_ENEMIES = 8;

export const width = number("Width", MIN_SIDE, MAX_SIDE, "Cells across.");
export const height = number("Height", MIN_SIDE, MAX_SIDE, "Cells from bottom to top.");
export const tickMs = number("Step time", 1, MAX_TICK_MS, "Milliseconds for each step.");
export const edges = choice("Edges", EDGES, "An edge kills, wraps round, or leads to a portal.");

export const startLength = number("Start length", 1, MAX_SIDE, "Segments at the start.");
export const start = choice("Start", ["fixed", "random"], "Where the snakes begin.");
export const reverse = choice("Turning back", REVERSALS, "What a move into one's own neck does.");
export const tailIsSolid = toggle("Solid tail", "The cell that a tail is leaving still kills.");

export const foodCount = number("Food", 0, 1000, "How much food lies on the board at the start.");
export const foodKinds = choice(
  "Kinds of food",
  MENU_NAMES,
  "Apples alone; with golden ones; with cherries and melons; or all of these.",
);
export const replenish = choice(
  "New food",
  REPLENISHMENTS,
  "One for one; a set at a time; more or less as the score rises; or by the clock.",
);
export const foodIntervalMs = number(
  "Food interval",
  1,
  600_000,
  "Milliseconds between timed foods.",
);
export const foodLimit = number("Food limit", 0, 1000, "No timed food comes while so much is out.");
export const boostChance = number(
  "Boost chance",
  0,
  100,
  "Percent, at the start and at each meal.",
);
export const timePoints = toggle("Time points", "1 point every 3 seconds, and 25 every minute.");

export const obstacles = number("Obstacles", 0, 200, "Blocks of wall, 1 to 4 cells a side.");
export const hazards = number("Hazards", 0, 200, "Single cells that kill.");
export const tunnels = number("Tunnels", 0, 10, "Pairs of mouths that lead to each other.");
export const tunnelPoints = number("Tunnel points", -1000, 1000, "Scored at each passage.");

export const enemies = number("Enemies", 0, MAX_ENEMIES, "Snakes that are run by the rules.");
export const enemyLength = number("Enemy length", 1, MAX_SIDE, "Segments of each enemy.");
export const enemySkill = choice("Enemy skill", ENEMY_SKILLS, "How an enemy picks its way.");

export const maxTurns = limit("Turn limit", MAX_TURNS, "The game ends after so many steps.");
export const stallTurns = limit(
  "Stall limit",
  MAX_TURNS,
  "The game ends after so many steps in which nobody ate.",
);

/** Both limits, switched off. */
export const noTurnLimits = { maxTurns: maxTurns(null), stallTurns: stallTurns(null) };
