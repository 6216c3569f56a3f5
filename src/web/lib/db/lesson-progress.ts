import { list, text } from "../../../util/schema.ts";
import { entryKey } from "./entry-key.ts";
import { COMPETITION_PREFIX, preference } from "./preference.ts";

const MAX_LESSONS = 200;

export const PASSED_LESSONS = "workshop.lessons";
export const passedSchema = list(text(100), 0, MAX_LESSONS);

export function passedLessonsName(key: string): string {
  return key ? `${COMPETITION_PREFIX}lessons.${key}` : PASSED_LESSONS;
}

/** Their ids. */
export const passedLessons = preference(passedLessonsName(entryKey), passedSchema, []);

export function addPassedLessons(ids: readonly string[]): void {
  passedLessons.value = [...new Set([...passedLessons.peek(), ...ids])].slice(0, MAX_LESSONS);
}
