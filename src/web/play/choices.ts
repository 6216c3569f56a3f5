/** What a player has chosen on the start screens. It is all remembered. */
import type { Signal } from "@preact/signals";
import * as v from "valibot";
import { itemAt, listOf } from "../../util/lists.ts";
import { fields, isRecord, list, predicateSchema, text } from "../../util/schema.ts";
import { MAX_SNAKES } from "../../engine/types.ts";
import type { Options } from "../../game/setup.ts";
import type { Mode } from "../../modes/mode.ts";
import { preference } from "../storage/preference.ts";

export const MAX_PEOPLE = 4;
export const LONGEST_NAME = 24;

/** What a seat holds when it is not a bot's. */
export const PERSON = "person";

const FRIENDLY_NAMES = ["Noodle", "Pretzel", "Ribbon", "Zigzag"];
const USUAL_OPPONENTS = ["careful", "greedy", "random"];

export const names = preference("names", list(text(LONGEST_NAME), 0, MAX_PEOPLE), FRIENDLY_NAMES);

/** The start screen of the last game, for the home screen to offer again. */
export const lastPlayed = preference("lastPlayed", v.nullable(text(1000)), null);

/** The name of a person, counted from 0. A field left empty still gets one. */
export function nameOf(person: number): string {
  const name = names.value[person]?.trim() ?? "";
  return name === "" ? itemAt(FRIENDLY_NAMES, person) : name;
}

export function rename(person: number, name: string): void {
  names.value = FRIENDLY_NAMES.map((usual, other) =>
    other === person ? name : (names.value[other] ?? usual),
  );
}

export interface Choices {
  seats: string[];
  /** Only those that were changed. */
  options: Options;
}

export const choicesSchema = fields({
  seats: list(text(200), 1, MAX_SNAKES),
  options: predicateSchema<Options>("an object", isRecord),
});

export function usualOpponent(seat: number): string {
  return itemAt(USUAL_OPPONENTS, Math.max(0, seat - 1) % USUAL_OPPONENTS.length);
}

export function defaultChoices(mode: Mode): Choices {
  const seats = listOf(mode.players.default, (seat) => (seat === 0 ? PERSON : usualOpponent(seat)));
  return { seats, options: {} };
}

const choicesByMode = new Map<Mode, Signal<Choices>>();

export function choicesFor(mode: Mode): Signal<Choices> {
  const choices =
    choicesByMode.get(mode) ?? preference(`mode.${mode.id}`, choicesSchema, defaultChoices(mode));
  choicesByMode.set(mode, choices);
  return choices;
}
