/** A worker is slow to start, so an idle one is kept for a while. */
import { BotWorkerClient } from "./bot-worker-client.ts";

const IDLE_TIMEOUT_MS = 120_000;
const MAX_IDLE = 4;

const idle = new Map<BotWorkerClient, ReturnType<typeof setTimeout>>();

export function acquireWorker(): BotWorkerClient {
  for (const [client, timer] of idle) {
    clearTimeout(timer);
    idle.delete(client);
    if (!client.isStopped) return client;
  }
  return new BotWorkerClient();
}

export function releaseWorker(client: BotWorkerClient): void {
  const drop = (): void => {
    idle.delete(client);
    client.stop();
  };
  if (client.isStopped || idle.size >= MAX_IDLE) drop();
  else idle.set(client, setTimeout(drop, IDLE_TIMEOUT_MS));
}

export async function withWorker<Result>(
  use: (client: BotWorkerClient) => Promise<Result>,
): Promise<Result> {
  const client = acquireWorker();
  try {
    return await use(client);
  } finally {
    releaseWorker(client);
  }
}
