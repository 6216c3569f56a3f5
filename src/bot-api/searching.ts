import { isOnBoard, NO_CELL, type CellIndex } from "../engine/board.ts";
import { startSearch } from "../engine/search-queue.ts";
import { directionOf, type Heading, HEADINGS } from "../engine/heading.ts";
import { itemAt } from "../util/lists.ts";
import type { Cell, Direction, Turn } from "../engine/types.ts";
import { type Chart, chartOf } from "./chart.ts";
import { checkedHeading } from "./looking.ts";

/**
 * The moves of a shortest way from your head to a cell, or to the nearest of several. Null if there
 * is none. It goes round all that is in the way now, and its first move is always a safe one. The
 * goal itself may lie under a snake, so you can follow a tail.
 *
 * @example
 * const path = shortestPath(turn, visibleFood(turn));
 * if (path) return path[0];
 */
export function shortestPath(
  turn: Turn,
  goal: Cell | readonly Cell[],
): [Direction, ...Direction[]] | null {
  const cells = [goal].flat().filter((cell) => isOnBoard(turn, cell));
  if (cells.length === 0) return null;
  const chart = chartOf(turn);
  const { board, head } = chart;
  const goals = new Set(cells.map((cell) => board.indexOf(cell)));

  const flood = startSearch(board);
  flood.add(head);
  // For each spot in the order of the flood: the step that led there, and the place of its origin.
  const steps: Heading[] = [0];
  const origins = [0];
  for (let place = 0, spot = flood.take(); spot !== NO_CELL; place++, spot = flood.take()) {
    for (const heading of place === 0 ? chart.safeHeadings : HEADINGS) {
      const next = chart.landing(spot, heading);
      if (flood.has(next)) continue;
      if (goals.has(next) && (chart.isFloor(next) || chart.leadsAnywhere(next))) {
        const path: [Direction, ...Direction[]] = [directionOf(heading)];
        for (let back = place; back > 0; back = itemAt(origins, back)) {
          path.push(directionOf(itemAt(steps, back)));
        }
        path.reverse();
        return path;
      }
      if (!chart.isOpen(next)) continue;
      flood.add(next);
      steps.push(heading);
      origins.push(place);
    }
  }
  return null;
}

/**
 * How many open cells you could reach by starting with this move, as things lie now: 0 if the move
 * is not safe. Less than your length means a trap. Counting stops at `enough`, which saves work.
 *
 * @example
 * const roomy = safeMoves(turn).filter((move) => reachableRoom(turn, move) >= turn.you.length);
 */
export function reachableRoom(turn: Turn, move: Direction, enough = Infinity): number {
  const chart = chartOf(turn);
  const first = checkedHeading(move);
  if (!chart.safeHeadings.includes(first)) return 0;
  return Math.min(enough, roomFrom(chart, chart.landing(chart.head, first), enough));
}

function roomFrom(chart: Chart, start: CellIndex, enough: number): number {
  if (chart.leadsAnywhere(start)) return countOpenCells(chart);
  const flood = startSearch(chart.board);
  flood.add(start);
  for (let spot = flood.take(); spot !== NO_CELL && flood.size < enough; spot = flood.take()) {
    for (const heading of HEADINGS) {
      const next = chart.landing(spot, heading);
      if (chart.isOpen(next)) flood.add(next);
      else if (chart.leadsAnywhere(next)) return countOpenCells(chart);
    }
  }
  return flood.size;
}

function countOpenCells(chart: Chart): number {
  let count = 0;
  for (let spot = 0; spot < chart.board.indexCount; spot++) if (chart.isOpen(spot)) count++;
  return count;
}
