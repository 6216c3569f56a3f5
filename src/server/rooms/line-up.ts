import { distinctNames } from "../../arena/distinct-names.ts";
import type { PortableBot } from "../../arena/job.ts";
import type { Mode } from "../../modes/mode.ts";
import type { RoomBot } from "../../protocol/rooms/routes.ts";
import type { SeatHolder } from "../../protocol/rooms/state.ts";
import { itemAt, listOf } from "../../util/lists.ts";

/** A thin room is more fun against bots that can be cut off. */
const FILLERS: readonly RoomBot[] = [
  { name: "Greedy", bot: { kind: "built-in", name: "greedy" } },
  { name: "Careful", bot: { kind: "built-in", name: "careful" } },
];

export interface Candidate {
  readonly id: number;
  readonly name: string;
  /** The number of their last game in this room, or 0. */
  readonly lastGame: number;
}

export interface SeatedBot extends RoomBot {
  readonly id: number;
  /** The work that each turn allows it, if not the usual. */
  readonly budget?: number;
}

export interface LineUpSeat extends SeatHolder {
  readonly player?: { bot: PortableBot; budget?: number };
}

/**
 * Who plays next. The maker's bots keep their seats, short of the last. Of too many people, those
 * who have waited longest play.
 * @param people In the order in which they joined, which their seats keep.
 */
export function lineUpOf(
  people: readonly Candidate[],
  bots: readonly SeatedBot[],
  seats: Mode["players"],
  fillsWithBots: boolean,
): LineUpSeat[] {
  const seated = bots.slice(0, seats.max - Math.min(1, people.length));
  const chosen = people
    .toSorted((a, b) => a.lastGame - b.lastGame)
    .slice(0, seats.max - seated.length);
  const wanted = fillsWithBots ? Math.max(2, seats.default) : seats.min;
  const fillers = listOf(Math.max(0, wanted - chosen.length - seated.length), (index) =>
    itemAt(FILLERS, index % FILLERS.length),
  );
  const lineUp: LineUpSeat[] = [
    ...people.filter((one) => chosen.includes(one)).map(({ id, name }) => ({ name, member: id })),
    ...seated.map(({ id, name, bot, budget }) => ({ name, bot: id, player: { bot, budget } })),
    ...fillers.map(({ name, bot }) => ({ name, player: { bot } })),
  ];
  const names = distinctNames(lineUp.map(({ name }) => name));
  return lineUp.map((seat, index) => ({ ...seat, name: itemAt(names, index) }));
}
