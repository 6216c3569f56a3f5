import { pathToFileURL } from "node:url";
import { Piscina } from "piscina";
import { builtPath } from "./installation.ts";

type PoolOptions = NonNullable<ConstructorParameters<typeof Piscina>[0]>;

const IDLE_THREAD_MS = 60_000;

/** Threads that run the default export of an entry of the build, and may be stopped at any moment. */
export function createThreadPool<Task, Result>(
  entry: string,
  options: PoolOptions,
): Piscina<Task, Result> {
  return new Piscina({
    filename: builtPath("node", "thread-entry.cjs"),
    workerData: pathToFileURL(builtPath("node", `${entry}.js`)).href,
    idleTimeout: IDLE_THREAD_MS,
    ...options,
  });
}
