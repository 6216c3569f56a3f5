/** What a room's maker decides, and the game that follows from it. */
import * as v from "valibot";
import { withBotLimits } from "../../game/bot-limits.ts";
import { effectiveOptions } from "../../game/level-options.ts";
import type { Options, ResolvedSetup } from "../../game/resolved-setup.ts";
import { summariseRules } from "../../game/rules-summary.ts";
import { resolveSetup } from "../../game/setup.ts";
import { TWIST_LIMITS } from "../../game/twists/limits.ts";
import { party } from "../../modes/party.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import type { RoomSettings } from "../../protocol/rooms/routes.ts";
import type { RoomGameSummary } from "../../protocol/rooms/state.ts";
import { MAX_POSTED_TURNS } from "../../protocol/scores.ts";
import { InputError } from "../../util/errors.ts";
import {
  booleanSchema,
  check,
  fields,
  isRecord,
  list,
  onlyFields,
  predicateSchema,
  text,
  wholeNumber,
} from "../../util/schema.ts";

export const DEFAULT_SETTINGS: RoomSettings = {
  mode: party.id,
  options: {},
  level: null,
  twists: [],
  fillsWithBots: true,
  isLocked: false,
};

/** A module's hooks can't come as JSON, so an object must be a file. */
const twistsSchema = list(
  predicateSchema(
    "a built-in twist's id, or a file with its source",
    (twist) => typeof twist === "string" || (isRecord(twist) && typeof twist.source === "string"),
  ),
  0,
  TWIST_LIMITS.twists,
);

const changeSchema = onlyFields({
  mode: v.optional(text(100)),
  options: v.optional(predicateSchema<Options>("an object", isRecord)),
  level: v.optional(
    v.nullable(
      fields({ text: text(ROOM_LIMITS.levelCharacters), twists: v.optional(twistsSchema, []) }),
    ),
  ),
  twists: v.optional(twistsSchema),
  fillsWithBots: v.optional(booleanSchema),
  isLocked: v.optional(booleanSchema),
});

/**
 * What a twist's file says of itself is taken on trust, until a game loads it.
 * @throws An `InputError` that names the faulty field.
 */
export function changedSettings(settings: RoomSettings, change: unknown): RoomSettings {
  const given = check(changeSchema, change, "settings") as Partial<RoomSettings>;
  const isNewMode = given.mode !== undefined && given.mode !== settings.mode;
  const changed = { ...settings, ...(isNewMode && { options: {} }), ...given };
  const { mode, options, twists } = setupFor(changed);
  if (mode.players.max < 2) {
    throw new InputError(`${mode.title} is for one player, so a room can't play it.`);
  }
  if (Number(options.tickMs) < ROOM_LIMITS.minStepMs) {
    throw new InputError(`In a room, options.tickMs is at least ${ROOM_LIMITS.minStepMs}.`);
  }
  check(wholeNumber(1, MAX_POSTED_TURNS), options.maxTurns, "In a room, options.maxTurns");
  if ((twists?.files.length ?? 0) > ROOM_LIMITS.twistFiles) {
    throw new InputError(`A room plays at most ${ROOM_LIMITS.twistFiles} twists from files.`);
  }
  return changed;
}

/** People may be away, and their snakes then circle as bots do. Its twists from files are not loaded. */
export function setupFor(
  { mode, options, level, twists }: RoomSettings,
  players?: number,
): ResolvedSetup {
  const all = [...(level?.twists ?? []), ...twists];
  const given = { mode, players, seed: 0, levels: level ? [level.text] : undefined, twists: all };
  const setup = resolveSetup({ ...given, options });
  const effective = effectiveOptions(setup.mode, options, setup.levels);
  return withBotLimits(
    level ? resolveSetup({ ...given, levels: setup.levels, options: effective }) : setup,
  );
}

/** @throws An `InputError` if not even the fewest players can start. */
export function summaryOf(settings: RoomSettings): RoomGameSummary {
  const { title, players } = setupFor(settings).mode;
  const setup = setupFor(settings, Math.max(2, players.min));
  return {
    mode: settings.mode,
    title,
    levelName: setup.levels[0]?.name ?? null,
    twists: setup.twists?.infos().map(({ name, summary }) => ({ name, summary })) ?? [],
    rules: summariseRules(setup),
    maxSeats: players.max,
    isLocked: settings.isLocked,
  };
}
