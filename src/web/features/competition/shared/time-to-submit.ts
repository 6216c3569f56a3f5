import { formatDuration } from "../../../lib/util/format.ts";

/** Rounded up, so that it never reads 0:00 while a bot would still be accepted. */
export function timeToSubmit(leftMs: number): string {
  return `${formatDuration(Math.ceil(leftMs / 1000) * 1000)} left to submit`;
}
