/** Breadth-first searches of an obstacle map. Each counts its work, for the sandbox to charge. */
import { type CellIndex, NO_CELL } from "../engine/board.ts";
import { directionOf, type Heading, headingOf, HEADINGS } from "../engine/heading.ts";
import { startSearch } from "../engine/search-queue.ts";
import type { Cell, Direction } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { itemAt } from "../util/lists.ts";
import type { ObstacleMap } from "./obstacle-map.ts";

const WORK_PER_CELL = 7;

export type Path = [Direction, ...Direction[]];

export function findPath(map: ObstacleMap, goalCells: readonly Cell[]): Path | null {
  const { board } = map;
  countWork(4 * goalCells.length);
  const goals = new Set(goalCells.map((cell) => board.indexOf(cell)));
  const queue = startSearch(board);
  queue.add(map.head);
  // For each cell in the order of the queue: the step that led there, and its parent's place.
  const steps: Heading[] = [0];
  const parents = [0];
  for (let place = 0, at = queue.take(); at !== NO_CELL; place++, at = queue.take()) {
    countWork(2 * WORK_PER_CELL);
    for (const heading of place === 0 ? map.safeHeadings : HEADINGS) {
      const next = map.landing(at, heading);
      if (queue.has(next)) continue;
      if (goals.has(next) && (map.isFloor(next) || map.leadsAnywhere(next))) {
        const path: Path = [directionOf(heading)];
        for (let back = place; back > 0; back = itemAt(parents, back)) {
          path.push(directionOf(itemAt(steps, back)));
        }
        path.reverse();
        return path;
      }
      if (!map.isOpen(next)) continue;
      queue.add(next);
      steps.push(heading);
      parents.push(place);
    }
  }
  return null;
}

export function countRoom(map: ObstacleMap, move: Direction, enough: number): number {
  const first = headingOf(move);
  if (!map.safeHeadings.includes(first)) return 0;
  return Math.min(enough, floodFill(map, map.landing(map.head, first), enough));
}

function floodFill(map: ObstacleMap, start: CellIndex, enough: number): number {
  if (map.leadsAnywhere(start)) return countOpenCells(map);
  const queue = startSearch(map.board);
  queue.add(start);
  for (let at = queue.take(); at !== NO_CELL && queue.size < enough; at = queue.take()) {
    countWork(WORK_PER_CELL);
    for (const heading of HEADINGS) {
      const next = map.landing(at, heading);
      if (map.isOpen(next)) queue.add(next);
      else if (map.leadsAnywhere(next)) return countOpenCells(map);
    }
  }
  return queue.size;
}

function countOpenCells(map: ObstacleMap): number {
  countWork(map.board.indexCount);
  let count = 0;
  for (let at = 0; at < map.board.indexCount; at++) if (map.isOpen(at)) count++;
  return count;
}
