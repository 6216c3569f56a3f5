/** What a student hands in: their code for an assignment, as one file that `snakeyard grade` reads. */
import { strToU8, zipSync } from "fflate";
import { type Assignment, firstTasksOfCode } from "../../../assignments/assignment.ts";
import { EXTENSIONS, type Language } from "../../../sandbox/languages.ts";
import { type ListedTask, tasksOf } from "../../lib/assignments/listed-tasks.ts";
import type { OwnCode } from "../../lib/db/database.ts";
import { languageOfOwn } from "../../lib/db/own-bots.ts";
import type { CodeList } from "./code-list.ts";

/** By `codeId`. Work comes before an untouched starter, and then the language that is open. */
export function codeToHandIn(
  assignment: Assignment,
  lists: Record<ListedTask["kind"], CodeList>,
  language: Language,
): Map<string, OwnCode> {
  const chosen = new Map<string, OwnCode>();
  for (const { kind, link, codeId } of tasksOf(assignment)) {
    const { items, isStarter } = lists[kind];
    const rankOf = (item: OwnCode): number =>
      2 * Number(isStarter(item)) + Number(languageOfOwn(item) !== language);
    const [best] = items.value
      .filter(({ lesson }) => lesson === link)
      .sort((a, b) => rankOf(a) - rankOf(b));
    if (best) chosen.set(codeId, best);
  }
  return chosen;
}

/** The one bot itself, or a zip of all the code. Its name has the student's, which not every platform adds. */
export function handInFile(
  assignment: Assignment,
  code: ReadonlyMap<string, OwnCode>,
  student: string,
): { name: string; content: Uint8Array<ArrayBuffer> } {
  const plain = (text: string): string =>
    text
      .replace(/[<>:"/\\|?*\p{Cc}\s]+/gu, " ")
      .replaceAll(" - ", "-")
      .trim();
  const stem = `${plain(student)} - ${plain(assignment.title)}`;
  const endingOf = (item: OwnCode): string => EXTENSIONS[languageOfOwn(item)];
  const [only] = code.values();
  if (only && firstTasksOfCode(assignment).length === 1) {
    return { name: stem + endingOf(only), content: new TextEncoder().encode(only.source) };
  }
  const files = [...code].map(([id, item]) => [id + endingOf(item), strToU8(item.source)] as const);
  return {
    name: `${stem}.zip`,
    content: new Uint8Array(zipSync(Object.fromEntries(files), { level: 0 })),
  };
}
