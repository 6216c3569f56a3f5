/** What a player has chosen on the start screens. It is all remembered. */
import type { Signal } from "@preact/signals";
import type { InferOutput } from "valibot";
import { MAX_SNAKES } from "../../../../engine/types.ts";
import type { Options } from "../../../../game/resolved-setup.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { itemAt, listOf } from "../../../../util/lists.ts";
import { memoize } from "../../../../util/memoize.ts";
import { fields, isRecord, list, predicateSchema, text } from "../../../../util/schema.ts";
import { allOf } from "../../../../util/text.ts";
import { preference } from "../../../lib/db/preference.ts";
import { MAX_PEOPLE } from "../../../lib/input/keys.ts";
import type { TwistChoice } from "../../../lib/twists/twist-choices.ts";
import type { MatchPlan } from "./match.ts";

export const MAX_PERSON_NAME_LENGTH = 24;

/** The seat choice for a person. */
export const PERSON = "person";

export const DEFAULT_NAMES = ["Noodle", "Pretzel", "Ribbon", "Zigzag"];
const DEFAULT_OPPONENTS = ["careful", "greedy", "random"];

export const names = preference(
  "names",
  list(text(MAX_PERSON_NAME_LENGTH), 0, MAX_PEOPLE),
  DEFAULT_NAMES,
);

/** The name of a person, counted from 0. A field left empty still gets one. */
export function nameOf(person: number): string {
  const name = names.value[person]?.trim() ?? "";
  return name === "" ? itemAt(DEFAULT_NAMES, person) : name;
}

/** A game keeps the names that it began with. Empty if the start screen's name is among them. */
export function otherOwners({ players }: MatchPlan): string {
  const people = players.filter(({ bot }) => !bot).map(({ name }) => name);
  return people.includes(nameOf(0)) ? "" : allOf(people);
}

export function rename(person: number, name: string): void {
  names.value = DEFAULT_NAMES.map((usual, other) =>
    other === person ? name : (names.value[other] ?? usual),
  );
}

export const choicesSchema = fields({
  seats: list(text(200), 1, MAX_SNAKES),
  /** Only those that were changed. */
  options: predicateSchema<Options>("an object", isRecord),
});
export type Choices = InferOutput<typeof choicesSchema>;

export function defaultOpponent(seat: number): string {
  return itemAt(DEFAULT_OPPONENTS, Math.max(0, seat - 1) % DEFAULT_OPPONENTS.length);
}

export function defaultChoices(mode: Mode): Choices {
  const seats = listOf(mode.players.default, (seat) =>
    seat === 0 ? PERSON : defaultOpponent(seat),
  );
  return { seats, options: {} };
}

export const choicesFor = memoize((mode: Mode): Signal<Choices> =>
  preference(`mode.${mode.id}`, choicesSchema, defaultChoices(mode)),
);

/** Built-in twists and the player's own, by their ids. */
export const twistChoicesFor = memoize((mode: Mode) =>
  preference<readonly TwistChoice[]>(`twists.${mode.id}`, list(text(200), 0, 100), []),
);
