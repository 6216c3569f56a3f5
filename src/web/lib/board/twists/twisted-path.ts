/** The path of a snake that a twist has teleported, turned or reversed. */
import type { Board } from "../../../../engine/board.ts";
import { OFFSETS, sameCell } from "../../../../engine/directions.ts";
import {
  type Direction,
  DIRECTIONS,
  type EventType,
  type Snake,
} from "../../../../engine/types.ts";
import { itemAt } from "../../../../util/lists.ts";
import { type BodyPath, bodyPathOf, leadsWith } from "../body-path.ts";
import type { Scene } from "../scene.ts";
import { cellAfter } from "./changes.ts";

/**
 * @param plain What `bodyPathOf` makes of the step. It stands still if no move explains it.
 * @param remembered The snake's path in the scene before.
 */
export function twistedPathOf(
  scene: Scene,
  index: number,
  board: Board,
  plain: BodyPath,
  remembered?: BodyPath,
): BodyPath {
  const snake = itemAt(scene.position.snakes, index);
  const before = scene.previous?.snakes[index];
  const did = (type: EventType): boolean =>
    scene.events.some((event) => event.snake === index && event.type === type);
  if (!before?.alive || did("re-entered")) return plain;

  const atRest = (shape: Snake, known?: BodyPath): BodyPath => {
    const position = { ...scene.position, snakes: [shape] };
    return bodyPathOf({ ...scene, position, previous: null }, 0, board, known);
  };
  const oldHead = itemAt(before.body, 0);
  if (did("reversed")) {
    // The new head is there at once, since its player has only this step in which to find it.
    // The move that came first is made by the new tail.
    const path = atRest(snake);
    const lastButOne = path.nodes.at(-2);
    const hasMoved = lastButOne && sameCell(lastButOne, oldHead);
    return hasMoved ? { ...path, tailFrom: { ...path.tailTo, at: path.tailTo.at - 1 } } : path;
  }

  const head = itemAt(plain.nodes, 0);
  if (plain.moved || sameCell(head, oldHead)) return plain;
  const old = atRest(before, remembered);
  const cells = plain.nodes;
  // A head that is teleported before it moves leaves its old cell out of the body.
  const [fresh, kept] = leadsWith(old.nodes, cells.slice(1))
    ? [cells.slice(0, 1), old.nodes]
    : [cells.slice(0, 2), old.nodes.slice(1)];
  if (!leadsWith(kept, cells.slice(fresh.length))) return plain;

  const body = [...fresh, ...kept].map(({ x, y }) => ({ x, y }));
  const joined = atRest({ ...snake, body, heading: headingOfMove(scene, index, before) }).nodes;
  const nodes = [
    { ...itemAt(joined, 0), meal: did("ate") },
    ...joined.slice(1, fresh.length),
    ...kept,
  ];
  const tailFrom = { ...old.tailTo, at: nodes.length - 1 };
  return { nodes, moved: true, tailFrom, tailTo: plain.tailTo };
}

/** The snake may have been steered since, but what it ate or touched shows which way it went. */
function headingOfMove(scene: Scene, index: number, { body, heading }: Snake): Direction {
  const leadsToEvent = (way: Direction): boolean => {
    const next = cellAfter(scene, itemAt(body, 0), OFFSETS[way]);
    return scene.events.some(({ snake, at }) => snake === index && sameCell(at, next));
  };
  return DIRECTIONS.find(leadsToEvent) ?? heading;
}
