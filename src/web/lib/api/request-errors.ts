import { messageOf } from "../../../util/errors.ts";

/** Why a request failed. A browser's own words for a lost connection help nobody. */
export function describeRequestError(error: unknown): string {
  const isUnanswered = error instanceof TypeError || error instanceof DOMException;
  return isUnanswered ? "The host does not answer." : messageOf(error);
}
