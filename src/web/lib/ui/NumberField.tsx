import type { JSX, RefObject } from "preact";
import { useId } from "preact/hooks";

type InputProps = Pick<
  JSX.IntrinsicElements["input"],
  "required" | "placeholder" | "onInput" | "onChange" | "onBlur"
>;

interface NumberFieldProps extends InputProps {
  /** Lays out the label, the input and the help. */
  class: string;
  label: string;
  help?: string;
  error?: string;
  range: readonly [min: number, max: number];
  /** A string is what has been typed so far. Null and NaN leave the field empty. */
  value: number | string | null;
  inputRef?: RefObject<HTMLInputElement | null>;
}

export function NumberField(props: NumberFieldProps): JSX.Element {
  const { class: className, label, help, error, range, value, inputRef, ...input } = props;
  const id = useId();
  return (
    <div class={className}>
      <label for={id}>{label}</label>
      <input
        {...input}
        ref={inputRef}
        id={id}
        type="number"
        min={range[0]}
        max={range[1]}
        value={Number.isNaN(value) ? "" : (value ?? "")}
        aria-describedby={help && `${id}-help`}
        aria-invalid={error !== undefined}
      />
      {help && <small id={`${id}-help`}>{help}</small>}
      {error && (
        <small class="error" role="alert">
          {error}
        </small>
      )}
    </div>
  );
}
