import type { LoadFailure } from "../../../../protocol/competition/participant.ts";
import type { TwistRefusal } from "../../../../protocol/competition/twists.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { retryRequest } from "../../../lib/api/retry.ts";
import {
  fetchFromServer,
  type RequestParts,
  RequestRefusedError,
} from "../../../lib/api/server.ts";

/** @throws A `RequestRefusedError`, or any other error where it is worth trying again. */
export async function requestHost<Answer>(
  method: "GET" | "POST" | "PUT" | "PATCH" | "DELETE",
  path: string,
  parts: RequestParts = {},
): Promise<Answer> {
  return (await fetchFromServer(method, path, parts)).json() as Promise<Answer>;
}

const REFUSALS = { unauthorised: 401, forbidden: 403, notFound: 404, doesNotLoad: 422 };

export function isRefusal(
  error: unknown,
  why: keyof typeof REFUSALS,
): error is RequestRefusedError {
  return error instanceof RequestRefusedError && error.status === REFUSALS[why];
}

/** Null unless the host refused a bot because it does not load. */
export function loadFailureOf(error: unknown): LoadFailure | null {
  return isRefusal(error, "doesNotLoad") ? (error.body as LoadFailure) : null;
}

/** Null unless the host refused settings because of their twists. */
export function twistRefusalOf(error: unknown): TwistRefusal | null {
  return isRefusal(error, "doesNotLoad") ? (error.body as TwistRefusal) : null;
}

/** The first and the longest delay, with jitter so that a whole room does not retry at once. */
export function backoffRange(): [minMs: number, maxMs: number] {
  const jitter = 0.5 + Math.random() / 2;
  return [500 * jitter, 5000 * jitter];
}

interface RetryOptions {
  /** Ends the retries, once the answer is no longer wanted. */
  signal?: AbortSignal;
  onError?: (errorText: string) => void;
}

/** Asks until the host answers. It throws a `RequestRefusedError`, or the signal's reason. */
export function retryUntilAnswered<Answer>(
  ask: () => Promise<Answer>,
  { signal, onError }: RetryOptions = {},
): Promise<Answer> {
  const [minTimeout, maxTimeout] = backoffRange();
  return retryRequest(ask, {
    minTimeout,
    maxTimeout,
    signal,
    onFailedAttempt({ error }) {
      if (!signal?.aborted) onError?.(describeRequestError(error.cause));
    },
  });
}
