import { onTestFinished, vi } from "vitest";
import * as threadPools from "../../src/platform/thread-pool.ts";

const { createThreadPool } = threadPools;
const pools = new Map();

/**
 * Until this test ends, every pool borrows threads that outlive it. They run the real build, and
 * save each test the second that it takes to start one and compile the sandbox.
 */
export function useWarmThreads() {
  if (vi.isMockFunction(threadPools.createThreadPool)) return;
  const spy = vi.spyOn(threadPools, "createThreadPool").mockImplementation((entry, options) => {
    if (!pools.has(entry)) {
      const pool = createThreadPool(entry, { ...options, maxThreads: 8 });
      const run = (...args) => pool.run(...args);
      pool.on("error", () => undefined);
      pools.set(entry, { run, on: () => undefined, destroy: () => undefined });
    }
    return pools.get(entry);
  });
  onTestFinished(() => spy.mockRestore());
}
