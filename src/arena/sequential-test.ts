/**
 * A sequential probability ratio test on scores from 0 to 1, where 1/2 means equal strength.
 *
 * Wald's ratio for "wins with chance (1 + edge) / 2" against "wins with chance 1/2" is multiplied
 * by 1 + edge * (2 * score - 1) at each result. Between equal players that factor averages 1,
 * whatever their share of draws, so the chance that the ratio ever reaches 1/p is at most p (Ville's
 * inequality). The same holds for the mean ratio over several edges, which finds a wide gap in few
 * games and a narrow one in many. The usual normal approximation has no such bound in short runs.
 */

/** The most often that equal players are told apart. Half of it is spent on each side. */
const ERROR_RATE = 0.05;
const DECISIVE_RATIO = 2 / ERROR_RATE;
const EDGES = [0.05, 0.1, 0.2, 0.4, 0.7, 0.95];
const BISECTIONS = 24;

export class SequentialTest {
  count = 0;
  total = 0;
  /** How often each score came up. There are only a few different ones. */
  private readonly tally = new Map<number, number>();

  add(score: number): void {
    this.count++;
    this.total += score;
    this.tally.set(score, (this.tally.get(score) ?? 0) + 1);
  }

  /** Whether the scores so far show that their true mean is above this one. */
  isAbove(mean: number): boolean {
    return this.isDecisive((score) => (score - mean) / mean);
  }

  isBelow(mean: number): boolean {
    return this.isDecisive((score) => (mean - score) / (1 - mean));
  }

  /** The means that are not ruled out. Its 95% holds wherever the run is stopped. */
  interval(): [low: number, high: number] {
    return [boundary((mean) => this.isAbove(mean)), boundary((mean) => !this.isBelow(mean))];
  }

  private isDecisive(gainOf: (score: number) => number): boolean {
    let ratios = 0;
    for (const edge of EDGES) {
      let logRatio = 0;
      for (const [score, times] of this.tally) logRatio += times * Math.log1p(edge * gainOf(score));
      ratios += Math.exp(logRatio);
    }
    return ratios / EDGES.length >= DECISIVE_RATIO;
  }
}

/** The point between 0 and 1 up to which something holds. */
function boundary(holds: (mean: number) => boolean): number {
  let [low, high] = [0, 1];
  for (let round = 0; round < BISECTIONS; round++) {
    const middle = (low + high) / 2;
    if (holds(middle)) low = middle;
    else high = middle;
  }
  return (low + high) / 2;
}
