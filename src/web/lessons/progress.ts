import { list, text } from "../../engine/schema.ts";
import { preference } from "../storage/preference.ts";

const MAX_LESSONS = 200;

export const PASSED_LESSONS = "workshop.lessons";
export const passedSchema = list(text(100), 0, MAX_LESSONS);

/** Their ids. */
export const passedLessons = preference(PASSED_LESSONS, passedSchema, []);

export function addPassedLessons(ids: readonly string[]): void {
  passedLessons.value = [...new Set([...passedLessons.peek(), ...ids])].slice(0, MAX_LESSONS);
}
