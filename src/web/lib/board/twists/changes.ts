/** What a step did to food and items, worked out from the positions before and after it. */
import { sameCell } from "../../../../engine/directions.ts";
import type { BoardItem, Cell, Food } from "../../../../engine/types.ts";
import { keyOf } from "../portals.ts";
import type { Scene } from "../scene.ts";

export type Thing = Food | BoardItem;

export interface Change<Kind extends Thing = Thing> {
  /** As it is now, or as it last was. */
  readonly thing: Kind;
  readonly fate: "stays" | "comes" | "goes";
  /** The step that brought it to its cell, if it moved. It may have crossed a wrapping edge. */
  readonly step?: Cell;
}

/** The likelier come first. */
const STEPS: readonly Cell[] = [
  { x: 1, y: 0 },
  { x: -1, y: 0 },
  { x: 0, y: 1 },
  { x: 0, y: -1 },
  { x: 1, y: 1 },
  { x: 1, y: -1 },
  { x: -1, y: 1 },
  { x: -1, y: -1 },
];

export function thingKey(thing: Pick<Thing, "kind" | "x" | "y">): string {
  return `${keyOf(thing)} ${thing.kind}`;
}

/** Where a step from a cell ends. */
export function cellAfter({ position, edges }: Scene, from: Cell, step: Cell): Cell {
  const { width, height } = position;
  const [x, y] = [from.x + step.x, from.y + step.y];
  return edges === "wrap" ? { x: (x + width) % width, y: (y + height) % height } : { x, y };
}

export function areNeighbours(scene: Scene, a: Cell, b: Cell): boolean {
  return STEPS.slice(0, 4).some((step) => sameCell(cellAfter(scene, a, step), b));
}

export function itemChanges(scene: Scene): Change<BoardItem>[] {
  const { position, previous } = scene;
  return changesOf(scene, (previous ?? position).items, position.items, []);
}

export function foodChanges(scene: Scene): Change<Food>[] {
  const { position, previous, events } = scene;
  const meals = previous ? events.filter(({ type }) => type === "ate").map(({ at }) => at) : [];
  return changesOf(scene, (previous ?? position).food, position.food, meals);
}

/** A twist moves a thing by removing it and placing its like, so that is what is looked for. */
function changesOf<Kind extends Thing>(
  scene: Scene,
  before: readonly Kind[],
  after: readonly Kind[],
  meals: readonly Cell[],
): Change<Kind>[] {
  const changes: Change<Kind>[] = [];
  const gone = new Map(before.map((thing) => [thingKey(thing), thing]));
  const mealsOfMoved = meals.filter((at) => {
    const eaten = before.find((thing) => sameCell(thing, at));
    if (eaten && gone.delete(thingKey(eaten))) changes.push({ thing: eaten, fate: "goes" });
    return !eaten;
  });
  const come = new Map<string, Kind>();
  for (const thing of after) {
    if (gone.delete(thingKey(thing))) changes.push({ thing, fate: "stays" });
    else come.set(thingKey(thing), thing);
  }

  const [allGone, allCome] = [[...gone.values()], [...come.values()]];
  const moves: (Change<Kind> & { old: Kind })[] = [];
  for (const step of STEPS) {
    for (const [key, old] of gone) {
      const moved = { ...old, ...cellAfter(scene, old, step) };
      const thing = come.get(thingKey(moved));
      if (!thing && !mealsOfMoved.some((at) => sameCell(at, moved))) continue;
      moves.push({ old, thing: thing ?? moved, fate: thing ? "stays" : "goes", step });
      gone.delete(key);
      come.delete(thingKey(moved));
    }
  }

  // Where many of a kind go and only a few seem to move, those few have neighbours by chance.
  const lead = new Map<string, number>();
  for (const { kind } of gone.values()) lead.set(kind, (lead.get(kind) ?? 0) - 1);
  for (const { old } of moves) lead.set(old.kind, (lead.get(old.kind) ?? 0) + 1);
  const likely = moves.filter(({ old }) => (lead.get(old.kind) ?? 0) >= 0);
  const moving = new Set(likely.flatMap(({ old, thing }) => [old, thing]));
  const others = (things: Kind[], fate: Change["fate"]): Change<Kind>[] =>
    things.filter((thing) => !moving.has(thing)).map((thing) => ({ thing, fate }));
  return [...changes, ...likely, ...others(allGone, "goes"), ...others(allCome, "comes")];
}

/** The cells that one list has and the other lacks. */
export function cellsNotIn<One extends Cell>(
  cells: readonly One[],
  others: readonly Cell[],
): One[] {
  const known = new Set(others.map(keyOf));
  return cells.filter((cell) => !known.has(keyOf(cell)));
}
