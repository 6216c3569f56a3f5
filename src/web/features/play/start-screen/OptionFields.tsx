import type { JSX } from "preact";
import { toggle } from "../../../../engine/option.ts";
import type { Options } from "../../../../game/resolved-setup.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { OptionField } from "./OptionField.tsx";
import help from "./option-help.ts?computed";

/** A level says whether its edges wrap, which leaves this much of the option. */
const PORTAL_EDGES = toggle("Portal edges", "In place of the level's own.")(false);

interface OptionFieldsProps {
  mode: Mode;
  hasLevels: boolean;
  isOffered: (name: string) => boolean;
  chosenValue: (name: string) => unknown;
  change: (changes: Options) => void;
}

/** A field for each option that is offered, and has no menu among the presets. */
export function OptionFields({
  mode,
  hasLevels,
  isOffered,
  chosenValue,
  change,
}: OptionFieldsProps): JSX.Element {
  const hasMenu = (name: string): boolean =>
    mode.presentation.presets.some(({ menuOf }) => menuOf === name);
  return (
    <>
      {Object.entries(mode.options)
        .filter(([name]) => isOffered(name) && !hasMenu(name))
        .map(([name, option]) =>
          name === "edges" && hasLevels ? (
            <OptionField
              key={name}
              option={PORTAL_EDGES}
              value={chosenValue(name) === "portal"}
              onChange={(isOn) => change({ edges: isOn ? "portal" : option.default })}
            />
          ) : (
            <OptionField
              key={name}
              option={{ ...option, help: help[mode.id]?.[name] ?? "" }}
              value={chosenValue(name)}
              onChange={(value) => change({ [name]: value })}
            />
          ),
        )}
    </>
  );
}
