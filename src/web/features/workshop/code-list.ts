/** One's bots, or one's twists, as the Workshop has them: which is open, and what each began as. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { GuestKind } from "../../../sandbox/guest.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { text } from "../../../util/schema.ts";
import type { CodeStore } from "../../lib/db/code-store.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { languageOfBot } from "../../lib/db/own-bots.ts";
import { preference } from "../../lib/db/preference.ts";
import type { LessonText } from "../lessons/index.ts";
import { chosenLanguage, newBotLanguage } from "./new-bot-language.ts";

interface CodeListParts<Lesson> {
  readonly kind: GuestKind;
  readonly items: ReadonlySignal<readonly OwnCode[]>;
  readonly store: CodeStore;
  readonly remove: (item: OwnCode) => void;
  /** Only bots have tests. */
  readonly countTests?: (item: OwnCode) => number;
  readonly starters: Readonly<Record<Language, string>>;
  readonly lessons: readonly Lesson[];
}

export interface CodeList<Lesson extends LessonText = LessonText> extends CodeListParts<Lesson> {
  readonly open: ReadonlySignal<OwnCode | null>;
  /** That of the open one. */
  readonly lesson: ReadonlySignal<Lesson | null>;
  /** Whether any is more than the text that it began as. */
  readonly hasOwnWork: ReadonlySignal<boolean>;
  /** Going to one in the other language is a choice of that language. */
  readonly select: (item: Pick<OwnCode, "id">) => void;
  readonly openNew: () => void;
  readonly lessonOf: (item: OwnCode | null) => Lesson | null;
  /** The text that one of this lesson and language begins as. */
  readonly starterOf: (item: OwnCode) => string;
}

export function createCodeList<Lesson extends LessonText>(
  parts: CodeListParts<Lesson>,
): CodeList<Lesson> {
  const { kind, items, store, starters, lessons } = parts;
  const lastId = preference(`workshop.${kind}`, v.nullable(text(100)), null);
  // Each tab has one of its own open, so this follows the preference only at the start.
  const openId: Signal<string | null> = signal(lastId.peek());
  const open = computed(
    () => items.value.find(({ id }) => id === openId.value) ?? items.value[0] ?? null,
  );

  const lessonOf = (item: OwnCode | null): Lesson | null =>
    lessons.find(({ id }) => id === item?.lesson) ?? null;

  function select({ id }: Pick<OwnCode, "id">): void {
    lastId.value = openId.value = id;
    const item = open.peek();
    if (item && languageOfBot(item) !== newBotLanguage.peek())
      chosenLanguage.value = languageOfBot(item);
  }

  const taught = lessons.flatMap(({ code }) => Object.values(code).map(({ starter }) => starter));
  const untouched = [...Object.values(starters), ...taught];

  return {
    ...parts,
    open,
    lesson: computed(() => lessonOf(open.value)),
    hasOwnWork: computed(() => items.value.some(({ source }) => !untouched.includes(source))),
    select,
    openNew() {
      const language = newBotLanguage.peek();
      select(store.add({ name: `My ${kind}`, source: starters[language], language }));
    },
    lessonOf,
    starterOf(item) {
      const language = languageOfBot(item);
      return lessonOf(item)?.code[language].starter ?? starters[language];
    },
  };
}
