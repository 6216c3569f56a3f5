/** A loop, as `guest/_sandbox/loops.py` describes it. A rank of 0 is one that plainly ends. */
export type Loop = readonly [first: number, last: number, rank: number];

/**
 * The head of the innermost of the most suspect loops that are running. With none, an overrun has
 * the outermost loop, and else it is the line that was running.
 * @param lines Those that were running, innermost first.
 */
export function blameLoop(
  loops: readonly Loop[],
  lines: readonly number[],
  cause: "work" | "memory",
): number | null {
  const running = [...new Set(lines)].flatMap((line) =>
    loops.filter(([first, last]) => first <= line && line <= last).sort(([a], [b]) => b - a),
  );
  const highest = running.reduce((rank, loop) => Math.max(rank, loop[2]), 0);
  const suspect = running.find(([, , rank]) => rank === highest && rank > 0);
  return (suspect ?? (cause === "work" ? running.at(-1) : undefined))?.[0] ?? lines[0] ?? null;
}
