/**
 * Simultaneous perturbation (Spall's SPSA). Each pair of games sets two opposite changes of all the
 * parameters against each other, and the estimate moves toward the winner. The changes begin wide
 * and vary in size, which finds a way off a plateau, and the answer is the mean of the last
 * estimates, which evens out luck.
 */
import { type Param, type ParamValues, valueOf } from "../../bot-api/params.ts";
import { Random, type Seed } from "../../engine/random.ts";
import { fingerprint } from "../../replays/fingerprint.ts";
import { itemAt } from "../../util/lists.ts";
import { type ParamScale, scaleOf, snap } from "./param-scale.ts";

/** As shares of a parameter's range. */
const FIRST_CHANGE = 0.4;
const LAST_CHANGE = 0.06;
/** In steps. Anything less could round both ways to one value. */
const MIN_CHANGE = 0.6;
/** How much of a change one won pair adds to the estimate. Longer runs can afford less. */
const GAIN = { max: 0.3, perRootOfPairs: 2 };
/** Every parameter drifts by the luck of each pair, so beyond so many the gain falls with their root. */
const FULL_GAIN_PARAMS = 2;
const AVERAGED_SHARE = 0.25;

/** All that a search has learnt, as plain data. Values are shares of each parameter's range. */
export interface SpsaState {
  readonly pairs: number;
  readonly estimate: readonly number[];
  /** Of the estimates after each of the last pairs. */
  readonly sum: readonly number[];
}

export class Spsa {
  private readonly params: readonly Param[];
  private readonly scales: readonly ParamScale[];
  private readonly totalPairs: number;
  private readonly averagedPairs: number;
  private readonly gain: number;
  private readonly seed: Seed;

  constructor(params: readonly Param[], totalPairs: number, seed: Seed) {
    this.params = params;
    this.scales = params.map(scaleOf);
    this.totalPairs = totalPairs;
    this.averagedPairs = Math.ceil(AVERAGED_SHARE * totalPairs);
    this.gain =
      Math.min(GAIN.max, GAIN.perRootOfPairs / Math.sqrt(totalPairs)) *
      Math.min(1, Math.sqrt(FULL_GAIN_PARAMS / params.length));
    this.seed = seed;
  }

  start(values: ParamValues): SpsaState {
    const estimate = this.params.map((param, index) => {
      const { min, max } = itemAt(this.scales, index);
      return toUnit((valueOf(param, values) - min) / (max - min || 1));
    });
    return { pairs: 0, estimate, sum: estimate.map(() => 0) };
  }

  /** The two sets of values that meet in the pair of this number. */
  contestants({ estimate }: SpsaState, pair: number): [ParamValues, ParamValues] {
    const change = this.changeOf(pair);
    const side = (sign: number): ParamValues =>
      this.valuesAt(estimate.map((share, index) => share + sign * itemAt(change, index)));
    return [side(1), side(-1)];
  }

  /** @param score Of the next pair, from 0 to 1, for its first contestant. */
  update({ pairs, estimate, sum }: SpsaState, score: number): SpsaState {
    const change = this.changeOf(pairs);
    const next = estimate.map((share, index) =>
      toUnit(share + this.gain * (2 * score - 1) * itemAt(change, index)),
    );
    const isAveraged = pairs >= this.totalPairs - this.averagedPairs;
    return {
      pairs: pairs + 1,
      estimate: next,
      sum: isAveraged ? sum.map((total, index) => total + itemAt(next, index)) : sum,
    };
  }

  /** The best guess so far. */
  result({ pairs, estimate, sum }: SpsaState): ParamValues {
    const counted = pairs - (this.totalPairs - this.averagedPairs);
    return this.valuesAt(counted > 0 ? sum.map((total) => total / counted) : estimate);
  }

  private changeOf(pair: number): number[] {
    const random = Random.fromSeed(fingerprint(["tune", this.seed, pair]));
    const size = FIRST_CHANGE * (LAST_CHANGE / FIRST_CHANGE) ** (pair / this.totalPairs);
    return this.scales.map(({ min, max, step }) => {
      const least = (MIN_CHANGE * step) / (max - min || 1);
      return (
        Math.max(least, size * (0.25 + 1.75 * random.fraction())) * (random.chance(50) ? 1 : -1)
      );
    });
  }

  private valuesAt(shares: readonly number[]): ParamValues {
    return Object.fromEntries(
      this.params.map(({ name }, index) => {
        const scale = itemAt(this.scales, index);
        return [name, snap(scale, scale.min + itemAt(shares, index) * (scale.max - scale.min))];
      }),
    );
  }
}

function toUnit(share: number): number {
  return Math.max(0, Math.min(1, share));
}
