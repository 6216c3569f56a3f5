/** So that safeMoves is safe_moves, and true is True. */
function plain(name: string): string {
  return name.toLowerCase().replaceAll("_", "");
}

/** Whether one letter is missing, extra or wrong, or two neighbours have changed places. */
function isOneSlipApart(a: string, b: string): boolean {
  const at = Array.from(a).findIndex((letter, index) => letter !== b[index]);
  const [first, second] = [a, b].map((one) => one.slice(at < 0 ? a.length : at)) as [
    string,
    string,
  ];
  const swapped = first.charAt(1) + first.charAt(0) + first.slice(2);
  return (
    [first.slice(1), swapped].includes(second) || [first, first.slice(1)].includes(second.slice(1))
  );
}

/** In a shorter name, any letter makes another word. */
const MIN_LENGTH_FOR_SLIPS = 4;

/** A sentence to follow another, or "" if no name is like it. */
export function didYouMean(name: string, known: readonly string[]): string {
  const others = known.filter((one) => one !== name);
  const meant =
    others.find((one) => plain(one) === plain(name)) ??
    others.find(
      (one) => name.length >= MIN_LENGTH_FOR_SLIPS && isOneSlipApart(plain(name), plain(one)),
    );
  return meant === undefined ? "" : ` Did you mean ${meant}?`;
}
