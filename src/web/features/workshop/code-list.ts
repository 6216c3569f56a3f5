/** One's bots, or one's twists, as the Workshop has them: which is open, and what each began as. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { GuestKind } from "../../../sandbox/guest.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { text } from "../../../util/schema.ts";
import { type ListedTask, listedTasks } from "../../lib/assignments/listed-tasks.ts";
import type { CodeStore } from "../../lib/db/code-store.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { languageOfOwn } from "../../lib/db/own-bots.ts";
import { preference } from "../../lib/db/preference.ts";
import { chosenLanguage, newBotLanguage } from "./new-bot-language.ts";

interface CodeListParts {
  readonly kind: GuestKind;
  readonly items: ReadonlySignal<readonly OwnCode[]>;
  readonly store: CodeStore;
  readonly remove: (item: OwnCode) => void;
  /** Only bots have tests. */
  readonly countTests?: (item: OwnCode) => number;
  readonly starters: Readonly<Record<Language, string>>;
}

export interface CodeList extends CodeListParts {
  readonly open: ReadonlySignal<OwnCode | null>;
  /** That of the open one. */
  readonly task: ReadonlySignal<ListedTask | null>;
  /** Whether any is more than the text that it began as. */
  readonly hasOwnWork: ReadonlySignal<boolean>;
  /** Going to one in the other language is a choice of that language. One may serve several tasks. */
  readonly select: (item: Pick<OwnCode, "id">, task?: ListedTask) => void;
  readonly openNew: () => void;
  readonly taskOf: (item: OwnCode | null) => ListedTask | null;
  readonly isStarter: (item: OwnCode) => boolean;
  /** The text that one of this task and language begins as. */
  readonly starterOf: (item: OwnCode) => string;
}

export function createCodeList(parts: CodeListParts): CodeList {
  const { kind, items, store, starters } = parts;
  const lastId = preference(`workshop.${kind}`, v.nullable(text(100)), null);
  // Each tab has one of its own open, so this follows the preference only at the start.
  const openId: Signal<string | null> = signal(lastId.peek());
  const open = computed(
    () => items.value.find(({ id }) => id === openId.value) ?? items.value[0] ?? null,
  );

  const tasks = computed(() => listedTasks.value.filter((task) => task.kind === kind));
  const lastTaskKey = preference(`workshop.${kind}-task`, text(100), "");
  const taskKey = signal(lastTaskKey.peek());

  function taskOf(item: OwnCode | null): ListedTask | null {
    const served = tasks.value.filter(({ link }) => link === item?.lesson);
    return served.find(({ key }) => key === taskKey.value) ?? served[0] ?? null;
  }

  function select({ id }: Pick<OwnCode, "id">, task?: ListedTask): void {
    if (task) lastTaskKey.value = taskKey.value = task.key;
    lastId.value = openId.value = id;
    const item = open.peek();
    if (item && languageOfOwn(item) !== newBotLanguage.peek())
      chosenLanguage.value = languageOfOwn(item);
  }

  const allStarters = computed(() => [
    ...Object.values(starters),
    ...tasks.value.flatMap(({ code }) => Object.values(code).map(({ starter }) => starter)),
  ]);
  const isStarter = ({ source }: OwnCode): boolean => allStarters.value.includes(source);

  return {
    ...parts,
    open,
    task: computed(() => taskOf(open.value)),
    hasOwnWork: computed(() => !items.value.every(isStarter)),
    select,
    openNew() {
      const language = newBotLanguage.peek();
      select(store.add({ name: `My ${kind}`, source: starters[language], language }));
    },
    taskOf,
    isStarter,
    starterOf(item) {
      const language = languageOfOwn(item);
      return taskOf(item)?.code[language].starter ?? starters[language];
    },
  };
}
