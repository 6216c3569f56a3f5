import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { effectiveOptions, optionsSetByLevels } from "../../../../game/level-options.ts";
import type { Options } from "../../../../game/resolved-setup.ts";
import type { PlayableLevel } from "../../../../levels/level.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { changedOptions } from "../../../../replays/leaderboard.ts";
import { lazyModule } from "../../../lib/ui/lazy-module.ts";
import { Segmented } from "../../../lib/ui/Segmented.tsx";
import { Select } from "../../../lib/ui/Select.tsx";
import { type Choices, defaultChoices } from "../game/choices.ts";

/** An error about options, in the words of the form. */
export function withOptionLabels(message: string, mode: Mode): string {
  return message
    .replace(/options\.(\w+)/g, (_, name: string) => `“${mode.options[name]?.label ?? name}”`)
    .replace("null for", "empty for");
}

/** Most games start without "More", so its fields are no part of the first download. */
const useFields = lazyModule(() => import("./OptionFields.tsx"));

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
  const [isOpen, setIsOpen] = useState(false);
  const fields = useFields(isOpen);
  const chosen = effectiveOptions(mode, choices.value.options, levels);
  const setByLevels = optionsSetByLevels(mode, levels);
  const isOffered = (name: string): boolean => !setByLevels.includes(name);
  const valueOf = (name: string, options = chosen): unknown =>
    Object.hasOwn(options, name) ? options[name] : mode.options[name]?.default;
  const change = (changes: Options, maxPlayers?: number): void => {
    const options = changedOptions({ mode, options: { ...choices.value.options, ...changes } });
    choices.value = { seats: choices.value.seats.slice(0, maxPlayers), options };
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
        .map(({ label, choices: presets, menuOf }) =>
          menuOf ? (
            <label class="setting" key={label}>
              {label}
              <Select
                value={presets.findIndex(({ options }) => options[menuOf] === valueOf(menuOf))}
                options={presets.map((preset, index) => [index, preset.label])}
                onChoose={(index) =>
                  change(presets[index]?.options ?? {}, presets[index]?.maxPlayers)
                }
              />
            </label>
          ) : (
            <Segmented
              key={label}
              label={label}
              choices={presets.map((preset) => preset.label)}
              chosen={presets.findIndex(({ options }) =>
                Object.entries(options).every(([name, value]) => valueOf(name) === value),
              )}
              onChoose={(index) => change(presets[index]?.options ?? {})}
            />
          ),
        )}
      <details class="more" onToggle={(event) => setIsOpen(event.currentTarget.open)}>
        <summary>More{changes > 0 && <small class="tag">{changes} changed</small>}</summary>
        <div class="more-options">
          {fields === "failed" ? (
            <p class="error">The options could not be fetched. Check the connection.</p>
          ) : (
            fields && (
              <fields.OptionFields
                mode={mode}
                hasLevels={levels.length > 0}
                isOffered={isOffered}
                chosenValue={valueOf}
                change={change}
              />
            )
          )}
        </div>
        <button type="button" class="button" onClick={reset}>
          Reset to the defaults
        </button>
      </details>
    </>
  );
}
