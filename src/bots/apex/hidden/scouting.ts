/** Where to look for food. A snake sees further ahead than aside, so a zigzag shows it the most. */
import { type Direction, type Turn, turnLeft, turnRight } from "../../../bot-api/index.ts";
import { type Atlas, FORWARD, OFF_BOARD, type Place } from "./atlas.ts";
import type { Routes } from "./routes.ts";

/** What a sight is worth, against the same one a step sooner. */
const PATIENCE = 0.9;
/** A walk into a corner that can be left only at a cost is worth this many sights less. */
const TRAPPED = 100;
/** The cells that one move's search may look at. A wide view makes it shallower. */
const MOST_SIGHTS = 12_000;
/** Added to the way to a far place, so that the nearest is not always best. */
const DETOUR_STEPS = 15;
const SAMPLE_OFFSETS = [-3, 0, 3];

/** Tries every short walk, and adds up the promise of the cells that come into view along it. */
export class Scout {
  private readonly atlas: Atlas;
  private readonly routes: Routes;
  private readonly view: Turn["view"];
  private readonly depth: number;
  private readonly isInSight: Uint8Array;
  private readonly sighted: Place[] = [];
  private readonly walked: Place[] = [];

  constructor(atlas: Atlas, routes: Routes, { view }: Turn, mostSteps: number) {
    this.atlas = atlas;
    this.routes = routes;
    this.view = view;
    this.isInSight = new Uint8Array(atlas.size);
    let depth = 1;
    for (let sights = 9 * view.cells.length; sights <= MOST_SIGHTS; sights *= 3) depth++;
    this.depth = Math.min(depth, mostSteps);
  }

  /** The worth of the best walk that goes on with a move. */
  worthOf(move: Direction, from = this.routes.head): number {
    const { walked, sighted } = this;
    const place = this.atlas.beside(from, move);
    if (!this.routes.isClear(place, walked.length + 1) || walked.includes(place)) return -TRAPPED;

    const sightedBefore = sighted.length;
    let worth = this.look(place, move);
    if (walked.push(place) < this.depth) {
      const ahead = this.worthOf(move, place);
      const left = this.worthOf(turnLeft(move), place);
      worth += PATIENCE * Math.max(ahead, left, this.worthOf(turnRight(move), place));
    }
    walked.pop();
    while (sighted.length > sightedBefore) this.isInSight[sighted.pop() ?? 0] = 0;
    return worth;
  }

  /** The place whose surroundings promise the most for the way there. */
  richestPlace(): Place | undefined {
    const { atlas, routes } = this;
    let richest: Place | undefined;
    let highest = 0;
    for (const place of routes.places) {
      const { x, y } = atlas.cellOf(place);
      if (x % 2 === 1 || y % 2 === 1) continue;
      let promise = 0;
      for (const across of SAMPLE_OFFSETS) {
        for (const up of SAMPLE_OFFSETS)
          promise += atlas.promise(atlas.placeAt(x + across, y + up));
      }
      const worth = (promise * atlas.promise(place)) / (routes.stepsTo(place) + DETOUR_STEPS);
      if (worth > highest) [richest, highest] = [place, worth];
    }
    return richest;
  }

  private look(from: Place, heading: Direction): number {
    const { atlas, view } = this;
    const { x, y } = atlas.cellOf(from);
    const { x: forwardX, y: forwardY } = FORWARD[heading];
    const reach = (view.width - 1) / 2;
    let promise = 0;
    for (let ahead = 0; ahead <= view.depth; ahead++) {
      for (let aside = -reach; aside <= reach; aside++) {
        const place = atlas.placeAt(
          x + ahead * forwardX + aside * forwardY,
          y + ahead * forwardY + aside * forwardX,
        );
        if (place === OFF_BOARD || this.isInSight[place] === 1) continue;
        this.isInSight[place] = 1;
        this.sighted.push(place);
        promise += atlas.promise(place);
      }
    }
    return promise;
  }
}
