import { list, text } from "../../util/schema.ts";
import { entryKey } from "../storage/entry-key.ts";
import { EVENT_PREFIX, preference } from "../storage/preference.ts";

const MAX_LESSONS = 200;

export const PASSED_LESSONS = "workshop.lessons";
export const passedSchema = list(text(100), 0, MAX_LESSONS);

export function passedLessonsName(key: string): string {
  return key ? `${EVENT_PREFIX}lessons.${key}` : PASSED_LESSONS;
}

/** Their ids. */
export const passedLessons = preference(passedLessonsName(entryKey), passedSchema, []);

export function addPassedLessons(ids: readonly string[]): void {
  passedLessons.value = [...new Set([...passedLessons.peek(), ...ids])].slice(0, MAX_LESSONS);
}
