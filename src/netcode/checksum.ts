import type { Cell, Position } from "../engine/types.ts";

const FNV_PRIME = 0x01000193;

/** A cheap hash of what play changes, by which a page notices that its game is not the server's. */
export function checksumOf({ turn, snakes, food, items, walls, over }: Position): number {
  let hash = turn;
  const add = (value: number): void => void (hash = Math.imul(hash ^ value, FNV_PRIME));
  const addCells = (cells: readonly Cell[]): void => {
    add(cells.length);
    for (const { x, y } of cells) add((x << 16) ^ y);
  };
  for (const { alive, heading, score, body } of snakes) {
    add(heading.charCodeAt(0));
    add(2 * score + Number(alive));
    addCells(body);
  }
  addCells(food);
  addCells(items);
  add(2 * walls.length + Number(over));
  return hash >>> 0;
}
