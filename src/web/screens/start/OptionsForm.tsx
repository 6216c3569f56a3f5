import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useId } from "preact/hooks";
import { effectiveOptions, optionsSetByLevels } from "../../../game/level-options.ts";
import type { Options } from "../../../game/setup.ts";
import type { PlayableLevel } from "../../../levels/level.ts";
import type { Mode } from "../../../modes/mode.ts";
import { type Option, toggle } from "../../../modes/option.ts";
import { changedOptions } from "../../../replays/scores.ts";
import { capitalised } from "../../format.ts";
import { type Choices, defaultChoices } from "../../play/choices.ts";
import { Segmented } from "../../ui/Segmented.tsx";

/** A level says whether its edges wrap, which leaves this much of the option. */
const PORTAL_EDGES = toggle("Portal edges", "In place of the level's own.")(false);

/** An error about options, in the words of the form. */
export function withOptionLabels(message: string, mode: Mode): string {
  return message
    .replace(/options\.(\w+)/g, (_, name: string) => `“${mode.options[name]?.label ?? name}”`)
    .replace("null for", "empty for");
}

interface OptionsFormProps {
  mode: Mode;
  choices: Pick<Signal<Choices>, "value">;
  /** Defaults that take the place of the mode's own. */
  usual?: Options;
  /** What they decide for themselves is not offered. */
  levels?: readonly PlayableLevel[];
}

/** A mode's presets, and under "More" a field for every option in its table. */
export function OptionsForm({
  mode,
  choices,
  usual = {},
  levels = [],
}: OptionsFormProps): JSX.Element {
  const chosen = effectiveOptions(mode, choices.value.options, levels);
  const setByLevels = optionsSetByLevels(mode, levels);
  const isOffered = (name: string): boolean => !setByLevels.includes(name);
  const valueOf = (name: string, options = chosen): unknown =>
    Object.hasOwn(options, name) ? options[name] : mode.options[name]?.default;
  const change = (changes: Options): void => {
    const options = changedOptions({ mode, options: { ...choices.value.options, ...changes } });
    choices.value = { ...choices.value, options };
  };
  const changes = Object.keys({ ...usual, ...chosen }).filter(
    (name) => valueOf(name) !== valueOf(name, usual),
  ).length;
  const reset = (): void => {
    choices.value = { ...defaultChoices(mode), options: usual };
  };

  return (
    <>
      {mode.presentation.presets
        .filter(({ choices: [first] }) => Object.keys(first?.options ?? {}).some(isOffered))
        .map(({ label, choices: presets }) => (
          <Segmented
            key={label}
            label={label}
            choices={presets.map((preset) => preset.label)}
            chosen={presets.findIndex(({ options }) =>
              Object.entries(options).every(([name, value]) => valueOf(name) === value),
            )}
            onChoose={(index) => change(presets[index]?.options ?? {})}
          />
        ))}
      <details class="more">
        <summary>More{changes > 0 && <small class="tag">{changes} changed</small>}</summary>
        <div class="more-options">
          {Object.entries(mode.options)
            .filter(([name]) => isOffered(name))
            .map(([name, option]) => (
              <OptionField
                key={name}
                {...(name === "edges" && levels.length > 0
                  ? {
                      option: PORTAL_EDGES,
                      value: chosen.edges === "portal",
                      onChange: (isOn) => change({ edges: isOn ? "portal" : option.default }),
                    }
                  : {
                      option,
                      value: valueOf(name),
                      onChange: (value) => change({ [name]: value }),
                    })}
              />
            ))}
        </div>
        <button type="button" class="button" onClick={reset}>
          Reset to the defaults
        </button>
      </details>
    </>
  );
}

interface OptionFieldProps {
  option: Option<unknown>;
  value: unknown;
  onChange: (value: unknown) => void;
}

function OptionField(props: OptionFieldProps): JSX.Element {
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
