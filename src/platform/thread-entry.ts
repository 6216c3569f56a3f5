/**
 * The first file of every pooled thread, built as CommonJS. Piscina would load our modules with
 * `require`, and Node aborts the whole process if a thread is stopped in the middle of that.
 */
import { workerData } from "node:worker_threads";

const loading = import(workerData as string) as Promise<{ default: (task: unknown) => unknown }>;

export default async function run(task: unknown): Promise<unknown> {
  return (await loading).default(task);
}
