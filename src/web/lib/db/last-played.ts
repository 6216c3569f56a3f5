import * as v from "valibot";
import { text } from "../../../util/schema.ts";
import { preference } from "./preference.ts";

const MAX_LENGTH = 1000;

/** The start screen of the last game, for the home screen to offer again. */
export const lastPlayed = preference("lastPlayed", v.nullable(text(MAX_LENGTH)), null);

/** A link that holds whole twists may be too long to keep, and then its mode is offered. */
export function notePlayed(hash: string): void {
  lastPlayed.value = hash.length > MAX_LENGTH ? hash.replace(/\?.*/, "") : hash;
}
