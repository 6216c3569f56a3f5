import type { JSX } from "preact";
import { useState } from "preact/hooks";
import type { Direction } from "../../../engine/types.ts";
import { capitalised } from "../../../util/text.ts";
import {
  DEFAULT_KEYS,
  isOutsideGame,
  isReservedKey,
  KEY_ORDER,
  keyLabel,
  keySets,
} from "../../lib/input/keys.ts";
import { rebind, whyUnbindable } from "../../lib/input/rebinding.ts";

export function KeysSection(): JSX.Element {
  const [explanation, setExplanation] = useState("");
  const reset = (): void => {
    keySets.value = DEFAULT_KEYS;
    setExplanation("");
  };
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
                  <KeyButton
                    person={person}
                    direction={direction}
                    code={keys[direction]}
                    onExplain={setExplanation}
                  />
                </td>
              ))}
            </tr>
          ))}
        </tbody>
      </table>
      <p role="status">{explanation}</p>
      <button class="button" onClick={reset}>
        Reset the keys
      </button>
    </section>
  );
}

interface KeyButtonProps {
  person: number;
  direction: Direction;
  code: string;
  onExplain: (explanation: string) => void;
}

function KeyButton({ person, direction, code, onExplain }: KeyButtonProps): JSX.Element {
  const [isListening, setIsListening] = useState(false);
  const listen = (event: KeyboardEvent): void => {
    if (!isListening || event.code === "Tab") return;
    event.stopPropagation();
    const refusal = whyUnbindable(event.code);
    if (refusal) onExplain(refusal);
    if (isOutsideGame(event) || isReservedKey(event.code)) return;
    event.preventDefault();
    if (refusal) return;
    if (event.code === "Escape") {
      onExplain("");
    } else {
      const { sets, explanation } = rebind(keySets.value, person, direction, event.code);
      keySets.value = sets;
      onExplain(explanation);
    }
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
