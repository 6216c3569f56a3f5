/** The build leaves the options' help out of the page's modes, as a first game does not show it. */
import { MODES } from "../../../../modes/index.ts";

/** By the mode's id, and then by the option's name. */
export type OptionHelp = Record<string, Record<string, string>>;

export function compute(): OptionHelp {
  return Object.fromEntries(
    MODES.map(({ id, options }) => [
      id,
      Object.fromEntries(Object.entries(options).map(([name, { help }]) => [name, help])),
    ]),
  );
}
