import type { Param, ParamValues } from "../../bot-api/params.ts";
import { listOf } from "../../util/lists.ts";
import { compare, type Comparison } from "../compare.ts";
import type { Runner } from "../job.ts";
import { type PairPlan, pairPlayer } from "../pairs.ts";
import { seedAfter } from "../seeds.ts";
import { searchScoreOf } from "./search-score.ts";
import { Spsa, type SpsaState } from "./spsa.ts";

/** Of the games. The rest are for the check, which stops as soon as it is clear. */
const SEARCH_SHARE = 0.7;
/** They are played at once, from one estimate. It is fixed, so the answer is the same for any runner. */
const PAIRS_PER_BATCH = 8;

export interface TuningPlan<Bot> extends PairPlan<Bot> {
  /** As it plays with these values. */
  botWith(values: ParamValues): Bot;
  /** Those to search. Any other keeps its start value. */
  readonly params: readonly Param[];
  /** Those that it was given. The search starts there, and must beat them. */
  readonly startValues: ParamValues;
  readonly maxGames: number;
}

/** It is the line of `tune --json`, so it may only grow. `first` means that the new values are stronger. */
export interface Tuning extends Omit<Comparison, "games"> {
  readonly params: ParamValues;
  /** Of the check. */
  readonly games: number;
}

export interface TuningListener {
  /** After each batch. The search waits for it, and can be resumed from that state. */
  onSearch(state: SpsaState, soFar: ParamValues): Promise<void> | void;
  onCheck(gamesInAll: number, soFar: Comparison): void;
}

/** Searches a bot's parameters, and then compares the result with the start on seeds that it has not seen. */
export async function tune<Bot>(
  plan: TuningPlan<Bot>,
  runner: Pick<Runner<Bot>, "capacity" | "run">,
  listener?: TuningListener,
  resumed?: SpsaState,
): Promise<Tuning> {
  const { setup, maxGames, startValues } = plan;
  const pairs = Math.floor((SEARCH_SHARE * maxGames) / 2);
  const spsa = new Spsa(plan.params, pairs, setup.seed);
  const playPair = pairPlayer(plan, runner);
  const withFixed = (searched: ParamValues): ParamValues => ({ ...startValues, ...searched });
  let state = resumed ?? spsa.start(startValues);
  while (state.pairs < pairs) {
    const before = state;
    const batch = listOf(Math.min(PAIRS_PER_BATCH, pairs - before.pairs), async (index) => {
      const [plus, minus] = spsa.contestants(before, before.pairs + index);
      const bots = [plan.botWith(withFixed(plus)), plan.botWith(withFixed(minus))] as const;
      const pair = await playPair(before.pairs + index, ...bots);
      return plan.against.length > 0 ? searchScoreOf(pair, bots) : pair.score;
    });
    for (const score of await Promise.all(batch)) state = spsa.update(state, score);
    await listener?.onSearch(state, withFixed(spsa.result(state)));
  }

  const params = withFixed(spsa.result(state));
  const check = {
    ...plan,
    first: plan.botWith(params),
    second: plan.botWith(startValues),
    setup: { ...setup, seed: seedAfter(setup.seed, pairs) },
    maxGames: maxGames - 2 * pairs,
  };
  const onCheck = (soFar: Comparison): void => listener?.onCheck(2 * pairs + soFar.games, soFar);
  return { params, ...(await compare(check, runner, onCheck)) };
}
