import type { JSX } from "preact";
import { itemAt } from "../../../util/lists.ts";

interface SelectProps<Value> {
  /** Not needed inside a `label`. */
  label?: string;
  value: Value | undefined;
  options: readonly (readonly [value: Value, text: string])[];
  disabled?: boolean;
  onChoose: (value: Value) => void;
}

export function Select<Value extends string | number>(props: SelectProps<Value>): JSX.Element {
  const { label, options, onChoose, ...select } = props;
  return (
    <select
      {...select}
      aria-label={label}
      onChange={(event) => onChoose(itemAt(options, event.currentTarget.selectedIndex)[0])}
    >
      {options.map(([value, text]) => (
        <option key={value} value={value}>
          {text}
        </option>
      ))}
    </select>
  );
}
