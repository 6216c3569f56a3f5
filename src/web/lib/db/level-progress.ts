/** Which levels the player has reached, and so may practise. */
import type { PlayableLevel } from "../../../levels/level.ts";
import { fingerprint } from "../../../replays/fingerprint.ts";
import { list, text } from "../../../util/schema.ts";
import { preference } from "./preference.ts";

const KEY_LENGTH = 8;
/** More than the longest campaign has. The levels reached longest ago make way. */
const REMEMBERED = 300;

export const reachedSchema = list(text(KEY_LENGTH), 0, REMEMBERED);
const reached = preference("reached", reachedSchema, []);

/** The level that is chosen for practice, after the address of the start screen that chose it. */
const practised = preference("practised", text(1000), "");

const keyOf = (level: PlayableLevel): string => fingerprint(level).slice(0, KEY_LENGTH);

export function hasReached(level: PlayableLevel): boolean {
  return reached.value.includes(keyOf(level));
}

export function noteReached(level: PlayableLevel): void {
  addReached([keyOf(level)]);
}

export function addReached(keys: readonly string[]): void {
  const others = reached.peek().filter((key) => !keys.includes(key));
  reached.value = [...others, ...keys].slice(-REMEMBERED);
}

export function practisedLevel(
  hash: string,
  levels: readonly PlayableLevel[],
): PlayableLevel | undefined {
  const [chosenAt, key] = practised.value.split(" ");
  return chosenAt === hash ? levels.find((level) => keyOf(level) === key) : undefined;
}

export function choosePractice(hash: string, level: PlayableLevel | undefined): void {
  practised.value = level ? `${hash} ${keyOf(level)}` : "";
}
