import { messageOf } from "../../../util/errors.ts";
import { hostsCompetition } from "./server.ts";

/** Why a request failed. A browser's own words for a lost connection help nobody. */
export function describeRequestError(error: unknown): string {
  const isUnanswered = error instanceof TypeError || error instanceof DOMException;
  if (!isUnanswered) return messageOf(error);
  return `The ${hostsCompetition ? "host" : "server"} does not answer.`;
}
