/** Every mode, and the readers of levels and positions. Classic alone needs none of this. */
export { resolveSetup } from "../../../game/setup.ts";
export { modeNamed } from "../../../modes/index.ts";
