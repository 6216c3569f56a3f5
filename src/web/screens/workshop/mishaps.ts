import type { Answer } from "../../../bot-api/answer.ts";
import type { EventType } from "../../../engine/types.ts";
import { fateOf } from "../../play/outcome.ts";
import type { Timeline } from "../replay/timeline.ts";

/** Something that went wrong for a bot. `turn` is the one at which it chose the move. */
export interface Mishap {
  turn: number;
  kind: "Fault" | "Loss" | "Death";
  text: string;
}

const LOSSES: Partial<Record<EventType, string>> = {
  bitten: "Was bitten",
  "bit-self": "Bit itself",
  bumped: "Ran into a wall",
  confused: "Was confused",
};

/** Every fault, lost point and death of one seat, in order. */
export function mishapsOf(
  timeline: Timeline,
  answers: readonly Answer[],
  seat: number,
  names: readonly string[],
): Mishap[] {
  const mishaps: Mishap[] = [];
  for (let turn = 0; turn < timeline.turns; turn++) {
    const fault = answers[turn]?.fault;
    if (fault !== undefined) mishaps.push({ turn, kind: "Fault", text: fault });
    const game = timeline.gameAt(turn + 1);
    for (const { type, snake, points = 0 } of game.events()) {
      if (snake !== seat) continue;
      if (points < 0) {
        mishaps.push({
          turn,
          kind: "Loss",
          text: `${LOSSES[type] ?? "Paid"}, and lost ${-points}.`,
        });
      } else if (type === "died") {
        const fate = fateOf(game.position(), seat, names);
        return [...mishaps, { turn, kind: "Death", text: `${fate}.` }];
      }
    }
  }
  return mishaps;
}
