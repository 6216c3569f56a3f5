import { itemAt } from "../../../../util/lists.ts";
import { allOf, counted } from "../../../../util/text.ts";
import { describeCause } from "../../../lib/game-view/cause-of-death.ts";
import type { TwistRun } from "./twist-runs.ts";

/** How a game went for the first seat, and how often the twist took part. */
export function describeTwistRun({ playback, players, names, recordsByTurn }: TwistRun): string {
  const { timeline } = playback;
  const position = timeline.gameAt(timeline.turns).position();
  const { snakes, over, winners, turn } = position;
  const { score, alive } = itemAt(snakes, 0);
  const acted = [...recordsByTurn.values()].filter((records) =>
    records.some(({ actions }) => actions.length > 0),
  ).length;
  const hasEnded = recordsByTurn
    .get(turn)
    ?.some(({ actions }) => actions.some(([name]) => name === "end"));
  const winning = allOf(winners.map((seat) => itemAt(names, seat)));
  return [
    `${players[0]?.bot ? itemAt(names, 0) : "You"} scored ${score} in ${counted(turn, "turn")}.`,
    alive ? "" : `${describeCause(position, 0, names)}.`,
    hasEnded ? `The twist ended the game${winning && `, and ${winning} won`}.` : "",
    over ? "" : "The game was left before its end.",
    acted > 0 ? `The twist acted on ${counted(acted, "turn")}.` : "The twist changed nothing.",
  ]
    .filter(Boolean)
    .join(" ");
}
