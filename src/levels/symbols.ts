/** The alphabet of our level format. */
import type { Direction } from "../engine/types.ts";

export const VERSION_KEY = "snakeyard-level";
/** Only a level with twists is written as the newer, so that older programs read all others. */
export const LEVEL_VERSIONS = { plain: 1, twisted: 2 } as const;

/** Stands in the header for the far end of a portal that a draft has not linked yet. */
export const NO_DESTINATION = "nowhere";

export const FLOOR = ".";
export const WALL = "#";
export const HAZARD = "!";
export const RANDOM_PORTAL = "?";
export const BODY = "o";

export const HEADS: Record<Direction, string> = { up: "^", down: "v", left: "<", right: ">" };

/** A capital is a static portal and its small letter the destination. Snakes have "o" and "v". */
export const PORTAL_LETTERS = "ABCDEFGHIJKLMNPQRSTUWXYZ";

/** The two mouths of a tunnel bear the same digit. */
export const TUNNEL_DIGITS = "1234567890";
