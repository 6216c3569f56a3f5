/**
 * Which keys steer. They go by physical position (`event.code`), so layouts and Caps Lock don't
 * matter.
 */
import { signal } from "@preact/signals";
import { type Direction, DIRECTIONS } from "../../../engine/types.ts";
import { fields, list, text } from "../../../util/schema.ts";
import { preference } from "../db/preference.ts";

export type KeySet = Record<Direction, string>;

/** Each has a set of keys. */
export const MAX_PEOPLE = 4;
export const MUTE_KEY = "KeyM";

export const DEFAULT_KEYS: KeySet[] = [
  { up: "ArrowUp", down: "ArrowDown", left: "ArrowLeft", right: "ArrowRight" },
  { up: "KeyW", down: "KeyS", left: "KeyA", right: "KeyD" },
  { up: "KeyI", down: "KeyK", left: "KeyJ", right: "KeyL" },
  { up: "KeyT", down: "KeyG", left: "KeyF", right: "KeyH" },
];

/** The order in which a set is shown, as in W-A-S-D. */
export const KEY_ORDER: readonly Direction[] = ["up", "left", "down", "right"];

const code = text(40);
const keySet = fields({ up: code, down: code, left: code, right: code });

export const keySets = preference("keys", list(keySet, MAX_PEOPLE, MAX_PEOPLE), DEFAULT_KEYS);

/** A lone person has the first two sets. Several have one each. */
export function keySetsOf(person: number, people: number): KeySet[] {
  return people === 1 ? keySets.value.slice(0, 2) : keySets.value.slice(person, person + 1);
}

export function steeringOf(code: string, people: number): [person: number, Direction] | null {
  for (let person = 0; person < people; person++) {
    for (const keys of keySetsOf(person, people)) {
      const direction = DIRECTIONS.find((candidate) => keys[candidate] === code);
      if (direction) return [person, direction];
    }
  }
  return null;
}

/** A mnemonic key is found by what it types too: a French M is not at `KeyM`. */
export function isLetter({ code, key }: KeyboardEvent, letterCode: string): boolean {
  return code === letterCode || `Key${key.toUpperCase()}` === letterCode;
}

/** Keys that belong to the browser, or that only change what other keys mean. */
export function isReservedKey(code: string): boolean {
  return /^(|Tab|F\d+|(Shift|Control|Alt|Meta|OS)(Left|Right)|\w+Lock|(Audio|Media|Browser).*)$/.test(
    code,
  );
}

/** What is printed on the keys of this keyboard, where the browser will say. */
const layout = signal<ReadonlyMap<string, string> | null>(null);
const { keyboard } = navigator as { keyboard?: { getLayoutMap(): Promise<Map<string, string>> } };
keyboard?.getLayoutMap().then(
  (map) => (layout.value = map),
  () => undefined,
);

const ARROWS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

export function keyLabel(code: string): string {
  const printed = layout.value?.get(code)?.toUpperCase();
  return ARROWS[code] ?? printed ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

const FORM_PARTS = "input, select, textarea, dialog, [contenteditable]";

/** Whether a key press is for the browser or a form, so that the game must ignore it. */
export function isOutsideGame(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.closest(FORM_PARTS) !== null;
  return isTyping || event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
}
