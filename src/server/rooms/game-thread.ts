import { createThreadPool } from "../../platform/thread-pool.ts";
import type { GameWorkerApi, WorkerCall } from "./game-worker.ts";

/** Many times what loading the largest files takes. The sandbox's own limits end a call sooner. */
const CALL_TIMEOUT_MS = 60_000;
const THREAD_MEMORY_MB = 512;

export interface GameThread extends GameWorkerApi {
  close(): void;
}

/** A `GameWorker` on a thread of its own. */
export function openGameThread(): GameThread {
  const pool = createThreadPool<WorkerCall, unknown>("room-worker", {
    minThreads: 1,
    maxThreads: 1,
    recordTiming: false,
    resourceLimits: { maxOldGenerationSizeMb: THREAD_MEMORY_MB },
  });
  // The thread that replaces one that has failed holds no game, and says so at the next call.
  pool.on("error", () => undefined);
  const remote = <Method extends keyof GameWorkerApi>(method: Method): GameWorkerApi[Method] =>
    ((...args: unknown[]) => {
      const stuck = setTimeout(() => void pool.destroy(), CALL_TIMEOUT_MS);
      return pool.run({ method, args }).finally(() => clearTimeout(stuck));
    }) as GameWorkerApi[Method];
  return {
    startBots: remote("startBots"),
    askBots: remote("askBots"),
    startTwists: remote("startTwists"),
    stepTwists: remote("stepTwists"),
    close: () => void pool.destroy(),
  };
}
