import type { JSX } from "preact";
import { KEY_ORDER, keyLabel, keySetsOf } from "../../../lib/input/keys.ts";

/** The keys that steer one person's snake. */
export function KeyCaps({ person, people }: { person: number; people: number }): JSX.Element {
  return (
    <span class="keys">
      {keySetsOf(person, people).map((keys, index) => (
        <span key={keys.up}>
          {index > 0 && " or "}
          {KEY_ORDER.map((direction) => (
            <kbd key={direction}>{keyLabel(keys[direction])}</kbd>
          ))}
        </span>
      ))}
    </span>
  );
}
