import type { JSX } from "preact";
import { useId } from "preact/hooks";
import type { Option } from "../../../modes/option.ts";
import { capitalised } from "../../format.ts";
import "./option-field.css";

interface OptionFieldProps {
  option: Option<unknown>;
  value: unknown;
  onChange: (value: unknown) => void;
}

/** One option of a mode: its label, its help and the control for its kind. */
export function OptionField(props: OptionFieldProps): JSX.Element {
  const id = useId();
  return (
    <div class="option">
      <label for={id}>{props.option.label}</label>
      <small id={`${id}-help`}>{props.option.help}</small>
      <OptionControl {...props} id={id} />
    </div>
  );
}

function OptionControl({
  option,
  value,
  onChange,
  id,
}: OptionFieldProps & { id: string }): JSX.Element {
  const { control } = option;
  const shared = { id, "aria-describedby": `${id}-help` };
  switch (control.kind) {
    case "switch":
      return (
        <input
          {...shared}
          type="checkbox"
          checked={value === true}
          onChange={(event) => onChange(event.currentTarget.checked)}
        />
      );
    case "choice":
      return (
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
      );
    case "number":
      return (
        <input
          {...shared}
          type="number"
          min={control.min}
          max={control.max}
          placeholder={control.canBeOff ? "None" : undefined}
          value={typeof value === "number" ? value : ""}
          onInput={({ currentTarget: { value: typed } }) =>
            onChange(typed === "" ? (control.canBeOff ? null : "") : Number(typed))
          }
        />
      );
  }
}
