/** A bot or a twist keeps its language for life, so changing language means going to another. */
import { batch } from "@preact/signals";
import { guessLanguage } from "../../../sandbox/guess-language.ts";
import { type Language, LANGUAGE_NAMES } from "../../../sandbox/languages.ts";
import type { ListedTask } from "../../lib/assignments/listed-tasks.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { languageOfOwn } from "../../lib/db/own-bots.ts";
import type { CodeList } from "./code-list.ts";
import { chosenLanguage } from "./new-bot-language.ts";

/** By a new one's id, the id of the one that was left for it. Changing back returns there. */
const origins = new Map<string, string>();

/** A task has its code in each language, so starting one replaces nobody's work. */
export function codeForTask(list: CodeList, task: ListedTask, language: Language): OwnCode {
  const begun = list.items
    .peek()
    .find((item) => item.lesson === task.link && languageOfOwn(item) === language);
  if (begun) return begun;
  const title = task.codeId === task.kind ? task.assignment.title : task.title;
  const name = nameIn(list, language, task.isLesson ? `Lesson ${task.number}` : title);
  return list.store.add({ name, language, source: task.code[language].starter, lesson: task.link });
}

/** Whether nothing is lost if it goes, given that the text `keptElsewhere` is safe. */
export function isUntouched(list: CodeList, item: OwnCode, keptElsewhere?: string): boolean {
  const known = [list.starterOf(item), keptElsewhere];
  const texts = [item, ...list.store.versionsOf(item)];
  return !list.countTests?.(item) && texts.every(({ source }) => known.includes(source));
}

/** Opens its counterpart in the other language. One that nobody has touched makes way. */
export function changeLanguage(list: CodeList, item: OwnCode, language: Language): void {
  batch(() => {
    const isReplaced = isUntouched(list, item);
    if (isReplaced) list.remove(item);
    const origin = list.items.peek().find(({ id }) => isReplaced && id === origins.get(item.id));
    const next = origin ?? counterpartOf(list, item, language);
    if (!isReplaced) origins.set(next.id, item.id);
    chosenLanguage.value = language;
    list.select(next);
  });
}

/** The language that its text seems to be in, if that is not its own. */
export function foreignLanguageOf(item: OwnCode): Language | null {
  const guessed = guessLanguage(item.source);
  return guessed === languageOfOwn(item) ? null : guessed;
}

/** Code of the other language may be about to move out, and then the item needs its own back. */
export function keepBeforeForeignText({ store }: CodeList, item: OwnCode, source: string): void {
  if (foreignLanguageOf({ ...item, source }) && isInOwnLanguage(item, item.source))
    store.keepVersion(item);
}

/** Gives its text to its counterpart, and the item its last text in its own language. */
export function moveForeignText(list: CodeList, item: OwnCode, language: Language): void {
  const { store } = list;
  batch(() => {
    const own = store.versionsOf(item).findLast(({ source }) => isInOwnLanguage(item, source));
    if (isUntouched(list, item, item.source)) list.remove(item);
    else store.change(item, { source: own?.source ?? list.starterOf(item) });
    const next = counterpartOf(list, item, language);
    if (!isUntouched(list, next)) store.keepVersion(next);
    store.change(next, { source: item.source });
    list.select(next);
  });
}

function isInOwnLanguage(item: OwnCode, source: string): boolean {
  return guessLanguage(source) === languageOfOwn(item);
}

function counterpartOf(list: CodeList, item: OwnCode, language: Language): OwnCode {
  const task = list.taskOf(item);
  if (task) return codeForTask(list, task, language);
  const name = item.name.replace(` (${LANGUAGE_NAMES[languageOfOwn(item)]})`, "");
  const source = list.starters[language];
  return list.store.add({ name: nameIn(list, language, name), language, source });
}

/** Where one in the other language has the name, the language tells the two apart. */
function nameIn({ store }: CodeList, language: Language, name: string): string {
  return store.freeName(name) === name ? name : `${name} (${LANGUAGE_NAMES[language]})`;
}
