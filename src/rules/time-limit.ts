import { type Rule, withState } from "../engine/rule.ts";
import { bestOf, ending, type TurnLimits } from "./endings.ts";

/** Play goes on until the time is up, whoever lives. The best scores win. */
export function endOnTime({ seconds, ...limits }: TurnLimits & { seconds: number }): Rule {
  const atLimits = ending(0, limits, ({ players }) => players);
  return withState(atLimits.declarations ?? [], (state) => {
    if (state.elapsedMs >= 1000 * seconds) state.end("time-limit", bestOf(state.players));
    else atLimits(state);
  });
}
