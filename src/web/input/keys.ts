/** Which keys steer. They go by physical position (`event.code`), so layouts and Caps Lock don't matter. */
import { fields, list, text } from "../../engine/schema.ts";
import { DIRECTIONS, type Direction } from "../../engine/vocabulary.ts";
import { MAX_PEOPLE } from "../play/choices.ts";
import { preference } from "../storage/preference.ts";

export type KeySet = Record<Direction, string>;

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

const ARROWS: Record<string, string> = {
  ArrowUp: "↑",
  ArrowDown: "↓",
  ArrowLeft: "←",
  ArrowRight: "→",
};

export function keyLabel(code: string): string {
  return ARROWS[code] ?? code.replace(/^(Key|Digit)/, "").replace("Numpad", "Num ");
}

/** Whether a key press is the browser's or a form's, and so none of the game's business. */
export function isForeign(event: KeyboardEvent): boolean {
  const isTyping = event.target instanceof Element && event.target.matches("input,select,textarea");
  return isTyping || event.ctrlKey || event.metaKey || event.altKey || event.isComposing;
}
