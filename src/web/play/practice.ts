/** Which levels the player has reached, and so may practise. */
import { list, text } from "../../engine/schema.ts";
import type { PlayableLevel } from "../../levels/level.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { preference } from "../storage/preference.ts";

const KEY_LENGTH = 8;
/** More than the longest campaign has. The levels reached longest ago make way. */
const REMEMBERED = 300;

const reached = preference("reached", list(text(KEY_LENGTH), 0, REMEMBERED), []);

const keyOf = (level: PlayableLevel): string => fingerprint(level).slice(0, KEY_LENGTH);

export function hasReached(level: PlayableLevel): boolean {
  return reached.value.includes(keyOf(level));
}

export function noteReached(level: PlayableLevel): void {
  const key = keyOf(level);
  reached.value = [...reached.peek().filter((other) => other !== key), key].slice(-REMEMBERED);
}
