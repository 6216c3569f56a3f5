import type { ResolvedSetup } from "../../../game/resolved-setup.ts";
import { booleanSchema } from "../../../util/schema.ts";
import type { Frame } from "../board/scene.ts";
import { traitsOfSetup } from "../board/still-scene.ts";
import { preference } from "../db/preference.ts";

export const showsViews = preference("showsViews", booleanSchema, true);

/** The views to draw: only where a view is all that a bot gets, and the player wants to see them. */
export function viewsOf(setup: ResolvedSetup): Frame["views"] {
  const { hidesBoard, viewWidth, viewDepth } = traitsOfSetup(setup);
  return hidesBoard && showsViews.peek() ? { width: viewWidth, depth: viewDepth } : null;
}
