/** Names that differ only in capitals, underscores or the order of their letters get one key. */
function keyOf(name: string): string {
  return Array.from(name.toLowerCase().replaceAll("_", "")).sort().join("");
}

/** Whether the second is the first with at most one letter more. */
function isWithin(shorter: string, longer: string): boolean {
  return (
    shorter === longer ||
    Array.from(longer).some((_, at) => longer.slice(0, at) + longer.slice(at + 1) === shorter)
  );
}

/** A sentence to follow another, or "" if no name is like it. */
export function didYouMean(name: string, known: readonly string[]): string {
  const key = keyOf(name);
  const others = known.filter((one) => one !== name);
  const isNear = (one: string): boolean =>
    key.length > 2 && (isWithin(key, keyOf(one)) || isWithin(keyOf(one), key));
  const meant = others.find((one) => keyOf(one) === key) ?? others.find(isNear);
  return meant === undefined ? "" : ` Did you mean ${meant}?`;
}
