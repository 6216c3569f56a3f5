import type { TwistId } from "../twist-api/built-in-ids.ts";
import type { Twist } from "../twist-api/types.ts";
import * as arrows from "./arrows.ts";
import * as crates from "./crates.ts";
import * as flip from "./flip.ts";
import * as keys from "./keys.ts";
import * as lantern from "./lantern.ts";
import * as magnet from "./magnet.ts";
import * as mines from "./mines.ts";
import * as poison from "./poison.ts";
import * as runaway from "./runaway.ts";
import * as statues from "./statues.ts";
import * as walls from "./walls.ts";
import * as warp from "./warp.ts";

export const BUILT_IN_TWISTS: Readonly<Record<TwistId, Twist<never>>> = {
  walls,
  warp,
  flip,
  runaway,
  keys,
  crates,
  poison,
  statues,
  mines,
  lantern,
  arrows,
  magnet,
};
