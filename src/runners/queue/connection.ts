import { Redis } from "ioredis";
import { VERSION } from "../../platform/installation.ts";
import { InputError, messageOf } from "../../util/errors.ts";

/** Rises when jobs gain something that a worker of the same version might ignore. 2 has twists. */
const JOB_FORMAT = 2;
/** Another version might count a bot's work differently, so each has a queue of its own. */
export const QUEUE_NAME = `snakeyard-${VERSION}-jobs-${JOB_FORMAT}`;

const CONNECT_TIMEOUT_MS = 5000;
const MAX_RETRY_MS = 3000;

/**
 * Connects to Redis. The first attempt must succeed; after that it reconnects for as long as it takes.
 * @throws An error that names the address, but never its password.
 */
export async function connect(url: string, note: (message: string) => void): Promise<Redis> {
  const parsed = URL.parse(url);
  if (!parsed || !/^rediss?:$/.test(parsed.protocol)) {
    throw new InputError("--queue must be an address such as redis://127.0.0.1:6379.");
  }
  const address = `${parsed.protocol}//${parsed.host}`;
  let state: "new" | "up" | "down" = "new";
  let firstError: unknown;
  const redis = new Redis(url, {
    lazyConnect: true,
    connectTimeout: CONNECT_TIMEOUT_MS,
    // BullMQ needs commands to wait for a reconnection, and not to fail.
    maxRetriesPerRequest: null,
    retryStrategy: (times) => (state === "new" ? null : Math.min(times * 200, MAX_RETRY_MS)),
  });
  redis.on("error", (error) => (firstError ??= error));
  redis.on("reconnecting", () => {
    if (state === "up") note(`Lost the queue at ${address}. Trying again until it is back.`);
    state = "down";
  });
  redis.on("ready", () => (state = "up"));

  try {
    await redis.connect();
    await redis.ping();
  } catch (error) {
    redis.disconnect();
    throw new Error(`Can't use the queue at ${address}: ${messageOf(firstError ?? error)}`, {
      cause: error,
    });
  }
  return redis;
}
