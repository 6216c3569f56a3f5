import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "../../../../engine/option.ts";
import { capitalised } from "../../../../util/text.ts";
import { NumberField } from "../../../lib/ui/NumberField.tsx";
import "./option-field.css";

interface OptionFieldProps {
  option: Option<unknown>;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** One option of a mode: its label, its help and the control for its kind. */
export function OptionField({
  option: { label, help, control },
  value,
  onChange,
}: OptionFieldProps): JSX.Element {
  const id = useId();
  if (control.kind === "number") {
    const empty = control.canBeOff ? null : "";
    return (
      <NumberField
        class="option"
        label={label}
        help={help}
        range={[control.min, control.max]}
        placeholder={control.isAutomatic ? "Auto" : control.canBeOff ? "None" : undefined}
        value={typeof value === "number" ? value : null}
        onInput={({ currentTarget: { value: typed } }) =>
          onChange(typed === "" ? empty : Number(typed))
        }
      />
    );
  }
  const shared = { id, "aria-describedby": `${id}-help` };
  return (
    <div class="option">
      <label for={id}>{label}</label>
      <small id={`${id}-help`}>{help}</small>
      {control.kind === "switch" ? (
        <input
          {...shared}
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      ) : (
        <select
          {...shared}
          value={String(value)}
          onChange={(event) => onChange(event.currentTarget.value)}
        >
          {control.choices.map((choice) => (
            <option key={choice} value={choice}>
              {capitalised(choice)}
            </option>
          ))}
        </select>
      )}
    </div>
  );
}
