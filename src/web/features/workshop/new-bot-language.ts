/** The language that a new bot starts in. */
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { type Language, LANGUAGES } from "../../../sandbox/languages.ts";
import { oneOf } from "../../../util/schema.ts";
import { entryKey } from "../../lib/db/entry-key.ts";
import { COMPETITION_PREFIX, preference } from "../../lib/db/preference.ts";

/** Null until its owner has chosen. On a shared computer, each participant has their own. */
export const chosenLanguage = preference(
  entryKey ? `${COMPETITION_PREFIX}language.${entryKey}` : "workshop.language",
  v.nullable(oneOf(LANGUAGES)),
  null,
);

const defaultLanguage = signal<Language>("typescript");

/** For somebody who has not chosen. Call it before the Workshop is shown, which makes a first bot. */
export function setDefaultLanguage(language: Language): void {
  defaultLanguage.value = language;
}

export const newBotLanguage = computed(() => chosenLanguage.value ?? defaultLanguage.value);
