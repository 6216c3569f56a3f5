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

/** The other way, for `time.mktime`. The fields are brought into their ranges, as C does. */
export function readUtcTime(fields: DataView): bigint {
  const field = (index: number): number => fields.getInt32(4 * index, true);
  const date = new Date(0);
  date.setUTCFullYear(field(5) + 1900, field(4), field(3));
  const seconds = date.setUTCHours(field(2), field(1), field(0)) / 1000;
  if (Number.isNaN(seconds)) return -1n;
  writeUtcTime(fields, BigInt(seconds));
  return BigInt(seconds);
}
