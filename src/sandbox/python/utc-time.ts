const DAY_MS = 86_400_000;

/** Fills in C's `struct tm`, for `time.gmtime` and the like. Returns 1 if the date is out of range. */
export function writeUtcTime(result: DataView, seconds: bigint): number {
  const date = new Date(Number(seconds) * 1000);
  if (Number.isNaN(date.getTime())) return 1;
  const newYear = new Date(date).setUTCMonth(0, 1);
  const fields = [
    ...[date.getUTCSeconds(), date.getUTCMinutes(), date.getUTCHours()],
    ...[date.getUTCDate(), date.getUTCMonth(), date.getUTCFullYear() - 1900],
    ...[date.getUTCDay(), (date.getTime() - newYear) / DAY_MS],
    // No summer time, and no offset.
    ...[0, 0],
  ];
  fields.forEach((field, index) => result.setInt32(4 * index, field, true));
  return 0;
}
