import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface SegmentedProps {
  label: string;
  choices: readonly string[];
  /** The index of the chosen one, or -1. */
  chosen: number;
  onChoose: (index: number) => void;
}

/** A row of radio buttons that looks like one switch. */
export function Segmented({ label, choices, chosen, onChoose }: SegmentedProps): JSX.Element {
  const id = useId();
  return (
    <div class="setting" role="radiogroup" aria-labelledby={id}>
      <span id={id}>{label}</span>
      <div class="segmented">
        {choices.map((choice, index) => (
          <label key={choice}>
            <input
              type="radio"
              name={id}
              checked={index === chosen}
              onChange={() => onChoose(index)}
            />
            {choice}
          </label>
        ))}
      </div>
    </div>
  );
}
