import type { Position } from "../../engine/types.ts";
import type { RoomResult, SeatHolder } from "../../protocol/rooms/state.ts";
import { itemAt } from "../../util/lists.ts";

export function resultOf(
  game: number,
  { snakes, winners }: Position,
  lineUp: readonly SeatHolder[],
): RoomResult {
  const rows = lineUp.map(({ name, member }, seat) => {
    const { score, cutOffs } = itemAt(snakes, seat);
    return { name, member, seat, score, cutOffs, hasWon: winners.includes(seat) };
  });
  return { game, rows: rows.sort((a, b) => +b.hasWon - +a.hasWon || b.score - a.score) };
}
