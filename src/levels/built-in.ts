import openLawn from "./campaign/01-open-lawn.txt?raw";
import { PlayableLevel } from "./level.ts";

const TEXTS = [openLawn];

let levels: readonly PlayableLevel[] | undefined;

/** The levels of our own campaign, in order. They are read when first needed. */
export function builtInLevels(): readonly PlayableLevel[] {
  return (levels ??= TEXTS.map((text) => new PlayableLevel(text)));
}
