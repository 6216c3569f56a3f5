import type { TwistId } from "../twist-api/built-in-ids.ts";
import arrows from "./arrows.ts?raw";
import crates from "./crates.ts?raw";
import flip from "./flip.ts?raw";
import keys from "./keys.ts?raw";
import lantern from "./lantern.ts?raw";
import magnet from "./magnet.ts?raw";
import mines from "./mines.ts?raw";
import poison from "./poison.ts?raw";
import runaway from "./runaway.ts?raw";
import statues from "./statues.ts?raw";
import walls from "./walls.ts?raw";
import warp from "./warp.ts?raw";

/** The text of each built-in twist's file, for those who want a copy to change. */
export const TWIST_SOURCES: Readonly<Record<TwistId, string>> = {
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
