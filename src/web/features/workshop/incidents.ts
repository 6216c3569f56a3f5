import type { AnswersByStep } from "../../../arena/job.ts";
import type { EventType } from "../../../engine/types.ts";
import { isOut } from "../../../game/is-out.ts";
import { firstTurnOf, type PastGame } from "../../../replays/past-game.ts";
import { itemAt } from "../../../util/lists.ts";
import { describeCause } from "../../lib/game-view/cause-of-death.ts";
import type { Timeline } from "../../lib/playback/timeline.ts";

/** Something that went wrong for a bot. `turn` is the one at which it chose the move. */
export interface Incident {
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
export function incidentsOf(
  timeline: Timeline,
  answers: AnswersByStep,
  seat: number,
  names: readonly string[],
): Incident[] {
  const incidents: Incident[] = [];
  for (let turn = 0; turn < timeline.turns; turn++) {
    const fault = answers[turn]?.fault;
    if (fault !== undefined) incidents.push({ turn, kind: "Fault", text: fault });
    const game = timeline.gameAt(turn + 1);
    for (const { type, snake, points = 0 } of game.events()) {
      if (snake !== seat) continue;
      if (points < 0) {
        const text = `${LOSSES[type] ?? "Paid"}, and lost ${-points}.`;
        incidents.push({ turn, kind: "Loss", text });
      } else if (type === "died") {
        const position = game.position();
        incidents.push({ turn, kind: "Death", text: `${describeCause(position, seat, names)}.` });
        if (isOut(itemAt(position.snakes, seat))) return incidents;
      }
    }
  }
  return incidents;
}

/** It is listed under the turn of the move. A death names its own turn too, as the note on the loss does. */
export function describeIncident({ turn, kind, text }: Incident, game: PastGame): string {
  return kind === "Death" ? `${text} It died on turn ${firstTurnOf(game) + turn + 1}.` : text;
}
