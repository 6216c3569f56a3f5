import type { OptionValues } from "../engine/option.ts";
import { InputError } from "../util/errors.ts";
import { anyOf, quote } from "../util/text.ts";
import { arcade } from "./arcade.ts";
import { battlesnake } from "./battlesnake.ts";
import { blockade } from "./blockade.ts";
import { brainy } from "./brainy.ts";
import { campaign } from "./campaign.ts";
import { classic } from "./classic.ts";
import { hunted } from "./hunted.ts";
import type { Mode } from "./mode.ts";
import { party } from "./party.ts";
import { portal } from "./portal.ts";

const TYPED_MODES = [
  classic,
  portal,
  campaign,
  arcade,
  blockade,
  hunted,
  brainy,
  battlesnake,
  party,
] as const;

/** Every mode, in the order of the home screen. */
export const MODES: readonly Mode[] = TYPED_MODES;

/** The options of each mode, by the mode's name. More of both may be added. */
export type ModeOptions = {
  [Each in (typeof TYPED_MODES)[number] as Each["id"]]: OptionValues<Each["options"]>;
};

/** @throws An `InputError` that lists the modes, if there is none of that name. */
export function modeNamed(id: unknown): Mode {
  const mode = MODES.find((candidate) => candidate.id === id);
  if (mode) return mode;
  const names = anyOf(MODES.map((known) => quote(known.id)));
  throw new InputError(`mode must be ${names}, not ${quote(id)}.`);
}
