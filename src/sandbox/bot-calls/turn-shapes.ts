/** What the host reads of a turn that a bot hands back, which the bot may have changed or made up. */
import { DIRECTIONS, EDGES, PORTAL_KINDS } from "../../engine/types.ts";
import {
  BOOLEAN,
  CELL,
  JSON_VALUE,
  list,
  NUMBER,
  optional,
  PRIMITIVE,
  record,
  text,
  word,
} from "../shape.ts";

const COORDINATES = { x: NUMBER, y: NUMBER };
const CELLS = list(CELL);
const KIND = text(40);
const ITEMS = optional(list(record("an item", { ...COORDINATES, solid: BOOLEAN })));

const RULES = {
  mode: PRIMITIVE,
  rules: PRIMITIVE,
  options: record("an object", {}, PRIMITIVE),
};
export const TURN_RULES = record("a turn", RULES);

export const MAP_TRAITS = record("an object", {
  mayReverse: BOOLEAN,
  hazardsKill: BOOLEAN,
  hazardDamage: NUMBER,
  deadSnakesBlock: BOOLEAN,
});

const YOU = {
  seat: NUMBER,
  alive: BOOLEAN,
  heading: word(DIRECTIONS, "up" as const),
  length: NUMBER,
  head: CELL,
  body: CELLS,
};

export const NECK = record("a snake", { heading: YOU.heading, head: CELL, body: list(CELL, 2) });

const MAPPED = {
  width: NUMBER,
  height: NUMBER,
  edges: word(EDGES, "solid" as const),
  you: record("a snake", YOU),
};

/** A portal of an unknown kind is no obstacle, just as one to the next level is none. */
const PORTAL = record("a portal", {
  ...COORDINATES,
  kind: word(PORTAL_KINDS, "next-level" as const),
  to: optional(CELL),
});

const OBSTACLES = {
  walls: CELLS,
  hazards: CELLS,
  portals: list(PORTAL),
  snakes: list(record("a snake", { alive: BOOLEAN, body: CELLS })),
  items: ITEMS,
};

export const TURN_WITH_BOARD = record("a turn", {
  ...MAPPED,
  board: optional(record("a position", OBSTACLES)),
});

/** Where hazards do damage, food and health decide which are deadly. Other games don't pay for them. */
export const TURN_WITH_HEALTH = record("a turn", {
  ...MAPPED,
  you: record("a snake", { ...YOU, health: optional(NUMBER) }),
  board: optional(record("a position", { ...OBSTACLES, food: optional(CELLS) })),
});

const VIEW = record("a view", {
  width: NUMBER,
  depth: NUMBER,
  cells: list(record("a cell", { ...COORDINATES, kind: KIND })),
  ahead: KIND,
  left: KIND,
  right: KIND,
  items: ITEMS,
});

export const TURN_WITH_VIEW = record("a turn", { ...MAPPED, view: VIEW });

export const VIEWED_TURN = record("a turn", {
  width: NUMBER,
  height: NUMBER,
  you: record("a snake", { head: YOU.head, heading: YOU.heading }),
  view: VIEW,
});

export const TURN_WITH_FOOD = record("a turn", {
  board: optional(record("a position", { food: optional(CELLS) })),
});

const THINGS = optional(list(record("a cell", COORDINATES, JSON_VALUE)));

/**
 * `checkTurn` checks this. Fields that are not named cross as JSON, so the state of any rule does.
 * Lists of plain cells are named because that is cheaper, and ignores what a bot has noted on them.
 */
export const SIMULATED_TURN = record("a turn", {
  ...RULES,
  turn: NUMBER,
  width: PRIMITIVE,
  height: PRIMITIVE,
  edges: PRIMITIVE,
  twists: JSON_VALUE,
  board: optional(
    record(
      "a position",
      {
        snakes: list(record("a snake", { body: CELLS }, JSON_VALUE)),
        walls: optional(CELLS),
        hazards: optional(CELLS),
        boosts: optional(CELLS),
        food: THINGS,
        portals: THINGS,
        items: THINGS,
      },
      JSON_VALUE,
    ),
  ),
});
