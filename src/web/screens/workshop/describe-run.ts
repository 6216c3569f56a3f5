import { counted } from "../../../util/text.ts";
import { itemAt } from "../../../util/lists.ts";
import { firstTurnOf, type Footage } from "../replay/timeline.ts";
import type { Mishap } from "./mishaps.ts";

/** How a game went for one seat, in a sentence or three. */
export function describeRun(timeline: Footage, seat: number, mishaps: readonly Mishap[]): string {
  const { snakes, winners, over, turn } = timeline.gameAt(timeline.turns).position();
  const { players, options, position } = timeline.setup;
  const death = mishaps.find(({ kind }) => kind === "Death");
  const faults = mishaps.filter(({ kind }) => kind === "Fault").length;
  const steps = death ? death.turn + 1 : timeline.turns;
  const place = !winners.includes(seat)
    ? winners.length === 0
      ? "Drew"
      : "Lost"
    : winners.length > 1
      ? "Tied"
      : "Won";
  return [
    `${players === 1 || !over ? "Scored" : `${place}, with`} ${itemAt(snakes, seat).score}`,
    position ? ` by turn ${firstTurnOf(timeline) + steps}.` : ` in ${counted(steps, "turn")}.`,
    death ? ` ${death.text}` : "",
    !death && turn === options.maxTurns ? " That is the turn limit." : "",
    over ? "" : " The game was left before its end.",
    faults > 0 ? ` ${counted(faults, "fault")}:` : "",
  ].join("");
}
