import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Direction } from "../../../engine/vocabulary.ts";
import { capitalised } from "../../format.ts";
import {
  canSteer,
  DEFAULT_KEYS,
  isForeign,
  KEY_ORDER,
  keyLabel,
  keySets,
  rebound,
} from "../../input/keys.ts";

export function KeysSection(): JSX.Element {
  return (
    <section class="card">
      <h2>Keys</h2>
      <p class="faint">
        Choose a key, then press the new one. Alone, you steer with both of the first two sets.
      </p>
      <table class="key-table">
        <thead>
          <tr>
            <th>Person</th>
            {KEY_ORDER.map((direction) => (
              <th key={direction}>{capitalised(direction)}</th>
            ))}
          </tr>
        </thead>
        <tbody>
          {keySets.value.map((keys, person) => (
            <tr key={person}>
              <th>{person + 1}</th>
              {KEY_ORDER.map((direction) => (
                <td key={direction}>
                  <KeyButton person={person} direction={direction} code={keys[direction]} />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <button class="button" onClick={() => (keySets.value = DEFAULT_KEYS)}>
        Reset the keys
      </button>
    </section>
  );
}

interface KeyButtonProps {
  person: number;
  direction: Direction;
  code: string;
}

function KeyButton({ person, direction, code }: KeyButtonProps): JSX.Element {
  const [isListening, setIsListening] = useState(false);
  const listen = (event: KeyboardEvent): void => {
    if (!isListening || isForeign(event)) return;
    if (event.code !== "Escape" && !canSteer(event.code)) return;
    event.preventDefault();
    event.stopPropagation();
    if (event.code !== "Escape")
      keySets.value = rebound(keySets.value, person, direction, event.code);
    setIsListening(false);
  };
  const shown = isListening ? "Press…" : keyLabel(code);
  return (
    <button
      class={isListening ? "button primary" : "button"}
      aria-label={`Person ${person + 1}, ${direction}: ${shown}`}
      onClick={(event) => {
        // Safari gives a clicked button no focus, and then it would hear no key.
        event.currentTarget.focus();
        setIsListening(!isListening);
      }}
      onKeyDown={listen}
      onBlur={() => setIsListening(false)}
    >
      {shown}
    </button>
  );
}
