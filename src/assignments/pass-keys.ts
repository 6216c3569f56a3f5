/** What a list of passed tasks holds: a lesson's id, or for any other task a hash of what it asks. */
import { fingerprint } from "../replays/fingerprint.ts";
import { withSortedKeys } from "../util/same-json.ts";
import type { Assignment, Task } from "./assignment.ts";

/** With keys of this length, so many fit in one setting of a data export. */
export const MAX_PASSES = 250;
const HASH_LENGTH = 10;
const TASK_PREFIX = "#";

/** It changes when the task's game or target does, so an old pass no longer counts. */
export function passKeyOf({ id }: Assignment, task: Task): string {
  const { twists, opponents, games, need, target } = task;
  const setup = { ...task.setup, options: withSortedKeys(task.setup.options) };
  const asked = [id, task.id, setup, twists, opponents, games, need, target];
  return TASK_PREFIX + fingerprint(asked).slice(0, HASH_LENGTH);
}

export function isLessonKey(key: string): boolean {
  return !key.startsWith(TASK_PREFIX);
}

/** Beyond the limit, the oldest passes of assignments make room. */
export function withPasses(known: readonly string[], added: readonly string[]): string[] {
  const all = [...new Set([...known, ...added])];
  const dropped = all
    .filter((key) => !isLessonKey(key))
    .slice(0, Math.max(0, all.length - MAX_PASSES));
  return all.filter((key) => !dropped.includes(key)).slice(0, MAX_PASSES);
}
