import type { JSX } from "preact";
import { useId } from "preact/hooks";

interface NumberFieldProps {
  label: string;
  help: string;
  range: readonly [min: number, max: number];
  /** NaN while the field is empty. */
  value: number;
  onChange: (value: number) => void;
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { label, help, range, value, onChange } = props;
  const id = useId();
  return (
    <div class="setting host-number">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        required
        min={range[0]}
        max={range[1]}
        aria-describedby={`${id}-help`}
        value={Number.isNaN(value) ? "" : value}
        onInput={(event) => onChange(event.currentTarget.valueAsNumber)}
      />
      <small id={`${id}-help`}>{help}</small>
    </div>
  );
}
