import { isOnBoard } from "../../engine/board.ts";
import { HEADINGS, reverseOf } from "../../engine/heading.ts";
import type { SnakeState } from "../../engine/snake.ts";
import type { GameState } from "../../engine/state.ts";
import type { BoardItem, View } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";

/**
 * In the order of their cells, which saving a game can't change. An item's `to` is left out, as it
 * would tell of a cell that can't be seen.
 */
export function itemsInView(
  { board, grid }: GameState,
  player: SnakeState,
  view: View,
): BoardItem[] {
  const seen = new Set(
    view.cells.filter((cell) => isOnBoard(board, cell)).map((cell) => board.indexOf(cell)),
  );
  for (const heading of HEADINGS) {
    if (heading !== reverseOf(player.heading)) seen.add(board.neighbour(player.head, heading));
  }
  countWork(2 * view.cells.length + grid.items.length);
  return grid.items
    .filter(({ at, kind }) => kind.shownAs === "item" && seen.has(at))
    .sort((a, b) => a.at - b.at)
    .map(({ at, kind, details }) => ({
      ...board.cellOf(at),
      kind: kind.name,
      solid: kind.isSolid ?? false,
      ...(details?.label !== undefined && { label: details.label }),
    }));
}
