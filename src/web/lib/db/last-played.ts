import * as v from "valibot";
import { text } from "../../../util/schema.ts";
import { preference } from "./preference.ts";

/** The start screen of the last game, for the home screen to offer again. */
export const lastPlayed = preference("lastPlayed", v.nullable(text(1000)), null);
