/** Every task that the Workshop offers: the lessons, and those of the assignments that were opened. */
import { computed } from "@preact/signals";
import { readAssignment } from "../../../assignments/assignment-file.ts";
import type { Assignment, Task } from "../../../assignments/assignment.ts";
import { BOT_LESSONS, TWIST_LESSONS } from "../../../assignments/built-in/lessons.ts";
import { passKeyOf } from "../../../assignments/pass-keys.ts";
import type { GuestKind } from "../../../sandbox/guest.ts";
import { InputError } from "../../../util/errors.ts";
import { memoize } from "../../../util/memoize.ts";
import { notify } from "../browser/notices.ts";
import { isSameJson } from "../../../util/same-json.ts";
import { assignmentStore, saveAssignment, storedAssignments } from "../db/assignment-store.ts";
import type { StoredAssignment } from "../db/database.ts";
import { addPassedLessons, PASSED_BY_KIND } from "../db/lesson-progress.ts";
import { newItem } from "../db/stored-items.ts";

export interface ListedTask extends Task {
  readonly assignment: Assignment;
  readonly isLesson: boolean;
  /** From 1. */
  readonly number: number;
  /** Unlike that of any other task. */
  readonly key: string;
  /** What its bot or twist has as `lesson`. */
  readonly link: string;
  readonly passKey: string;
}

export const LESSONS: Record<GuestKind, Assignment> = { bot: BOT_LESSONS, twist: TWIST_LESSONS };

export const tasksOf = memoize((assignment: Assignment): ListedTask[] => {
  const isLesson = Object.values(LESSONS).includes(assignment);
  const prefix = isLesson ? "" : `${assignment.id}/`;
  return assignment.tasks.map((task, index) => ({
    ...task,
    assignment,
    isLesson,
    number: index + 1,
    key: prefix + task.id,
    link: prefix + task.codeId,
    passKey: isLesson ? task.id : passKeyOf(assignment, task),
  }));
});

/** One from a newer Snakeyard stays stored, and is not offered. */
const readStored = memoize(({ text }: StoredAssignment): Assignment[] => {
  try {
    return [readAssignment(text)];
  } catch (error) {
    if (error instanceof InputError) return [];
    throw error;
  }
});

/** The newest first. */
export const openedAssignments = computed(() =>
  storedAssignments.value
    .filter(({ isDraft }) => !isDraft)
    .flatMap(readStored)
    .reverse(),
);

export const listedTasks = computed(() =>
  [...Object.values(LESSONS), ...openedAssignments.value].flatMap(tasksOf),
);

/**
 * Adds it, or puts it in place of an earlier form of it. A student's code stays.
 * @throws An `InputError` that says what is wrong with it, and where.
 */
export async function keepAssignment(text: string): Promise<Assignment> {
  const assignment = readAssignment(text);
  await assignmentStore.read();
  const known = openedAssignments.peek().find(({ id }) => id === assignment.id);
  if (known && isSameJson(known.data, assignment.data)) return known;
  saveAssignment({ ...newItem(), id: assignment.id, text });
  if (known) notify(`“${assignment.title}” has been updated. Your code is as you left it.`);
  return assignment;
}

/** An assignment's passes all stand in the list that an event's host is told of. */
function listOfPass({ isLesson, kind }: ListedTask): GuestKind {
  return isLesson ? kind : "bot";
}

export function isPassed(task: ListedTask): boolean {
  return PASSED_BY_KIND[listOfPass(task)].value.includes(task.passKey);
}

export function notePassed(task: ListedTask): void {
  addPassedLessons([task.passKey], listOfPass(task));
}
