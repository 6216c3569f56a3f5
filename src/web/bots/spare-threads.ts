/** A worker takes a moment to start, so one that is done with is kept for a while. */
import { BotThread } from "./bot-thread.ts";

const KEEP_MS = 120_000;
const MOST_SPARE = 4;

const spare = new Map<BotThread, ReturnType<typeof setTimeout>>();

export function borrowThread(): BotThread {
  for (const [thread, timer] of spare) {
    clearTimeout(timer);
    spare.delete(thread);
    if (!thread.isStopped) return thread;
  }
  return new BotThread();
}

export function returnThread(thread: BotThread): void {
  const drop = (): void => {
    spare.delete(thread);
    thread.stop();
  };
  if (thread.isStopped || spare.size >= MOST_SPARE) drop();
  else spare.set(thread, setTimeout(drop, KEEP_MS));
}

export async function withThread<Result>(
  use: (thread: BotThread) => Promise<Result>,
): Promise<Result> {
  const thread = borrowThread();
  try {
    return await use(thread);
  } finally {
    returnThread(thread);
  }
}
