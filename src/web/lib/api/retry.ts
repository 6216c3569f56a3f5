import pRetry, { AbortError, type Options } from "p-retry";
import { RequestRefusedError } from "./server.ts";

/**
 * Repeats a request until the server answers, with exponential backoff.
 * @throws A `RequestRefusedError`, or the reason of the options' signal.
 */
export function retryRequest<Answer>(
  request: () => Promise<Answer>,
  options: Options,
): Promise<Answer> {
  const attempt = (): Promise<Answer> =>
    request().catch((cause: unknown) => {
      // p-retry gives up on a `TypeError` whose words it does not know, as some browsers' are.
      throw cause instanceof RequestRefusedError
        ? new AbortError(cause)
        : new Error("Retry", { cause });
    });
  return pRetry(attempt, { retries: Infinity, ...options });
}
