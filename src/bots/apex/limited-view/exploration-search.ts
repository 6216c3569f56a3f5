/** Where to look for food. A snake sees further ahead than aside, so a zigzag shows it the most. */
import { type Direction, type Turn, turnLeft, turnRight } from "../../../bot-api/index.ts";
import { STEP_OFFSETS } from "../../offsets.ts";
import { type ExploredMap, type MapIndex, OFF_BOARD } from "./explored-map.ts";
import type { ShortestPaths } from "./shortest-paths.ts";

/** What seeing a cell is worth, against seeing it a step sooner. */
const DISCOUNT = 0.9;
/** A walk into a corner that can be left only at a cost is worth this many cells less. */
const TRAP_PENALTY = 100;
/** The cells that one move's search may look at. A wide view makes it shallower. */
const MAX_CELLS_SEEN = 12_000;
/** Added to the way to a far place, so that the nearest is not always best. */
const DETOUR_STEPS = 15;
const SAMPLE_OFFSETS = [-3, 0, 3];

/** Tries every short walk, and adds up the chance of food on the cells that come into view along it. */
export class ExplorationSearch {
  private readonly map: ExploredMap;
  private readonly paths: ShortestPaths;
  private readonly view: Turn["view"];
  private readonly depth: number;
  private readonly isInSight: Uint8Array;
  private readonly sighted: MapIndex[] = [];
  private readonly walked: MapIndex[] = [];

  constructor(map: ExploredMap, paths: ShortestPaths, { view }: Turn, maxSteps: number) {
    this.map = map;
    this.paths = paths;
    this.view = view;
    this.isInSight = new Uint8Array(map.size);
    let depth = 1;
    for (let sights = 9 * view.cells.length; sights <= MAX_CELLS_SEEN; sights *= 3) depth++;
    this.depth = Math.min(depth, maxSteps);
  }

  /** The value of the best walk that goes on with a move. */
  valueOfMove(move: Direction, from = this.paths.head): number {
    const { walked, sighted } = this;
    const place = this.map.beside(from, move);
    if (!this.paths.isClear(place, walked.length + 1) || walked.includes(place))
      return -TRAP_PENALTY;

    const sightedBefore = sighted.length;
    let value = this.look(place, move);
    if (walked.push(place) < this.depth) {
      const ahead = this.valueOfMove(move, place);
      const left = this.valueOfMove(turnLeft(move), place);
      value += DISCOUNT * Math.max(ahead, left, this.valueOfMove(turnRight(move), place));
    }
    walked.pop();
    while (sighted.length > sightedBefore) this.isInSight[sighted.pop() ?? 0] = 0;
    return value;
  }

  /** The place whose surroundings are likeliest to have food, for the distance. */
  mostPromisingPlace(): MapIndex | undefined {
    const { map, paths } = this;
    let target: MapIndex | undefined;
    let highest = 0;
    for (const place of paths.places) {
      const { x, y } = map.cellOf(place);
      if (x % 2 === 1 || y % 2 === 1) continue;
      let foodChance = 0;
      for (const across of SAMPLE_OFFSETS) {
        for (const up of SAMPLE_OFFSETS)
          foodChance += map.foodChance(map.indexAt(x + across, y + up));
      }
      const value = (foodChance * map.foodChance(place)) / (paths.stepsTo(place) + DETOUR_STEPS);
      if (value > highest) [target, highest] = [place, value];
    }
    return target;
  }

  private look(from: MapIndex, heading: Direction): number {
    const { map, view } = this;
    const { x, y } = map.cellOf(from);
    const { x: forwardX, y: forwardY } = STEP_OFFSETS[heading];
    const reach = (view.width - 1) / 2;
    let foodChance = 0;
    for (let ahead = 0; ahead <= view.depth; ahead++) {
      for (let aside = -reach; aside <= reach; aside++) {
        const place = map.indexAt(
          x + ahead * forwardX + aside * forwardY,
          y + ahead * forwardY + aside * forwardX,
        );
        if (place === OFF_BOARD || this.isInSight[place] === 1) continue;
        this.isInSight[place] = 1;
        this.sighted.push(place);
        foodChance += map.foodChance(place);
      }
    }
    return foodChance;
  }
}
