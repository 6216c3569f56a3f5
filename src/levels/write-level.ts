import { type FixedPortal, isOnBoard, type SnakeStart } from "../engine/board.ts";
import { cellToward } from "../engine/directions.ts";
import type { Cell } from "../engine/types.ts";
import { itemAt, listOf } from "../util/lists.ts";
import { tunnelTest } from "./level-errors.ts";
import { LEVEL_LIMITS } from "./level-limits.ts";
import {
  cellKey,
  cellsOfStart,
  hasTwists,
  headerText,
  inReadingOrder,
  type LevelPlan,
  nameOrDefault,
} from "./level-plan.ts";
import * as symbols from "./symbols.ts";
import { TwistBlockWriter } from "./twist-blocks.ts";

/** Writes a plan in our format, even if it has errors. The same level always gives the same text. */
export function writeLevel(plan: LevelPlan): string {
  return writeBoard(plan) + new TwistBlockWriter().write(plan.carried);
}

/** The header and the picture, without the twists that it carries. */
export function writeBoard(draft: LevelPlan): string {
  const plan = croppedToBoard(draft);
  const picture = new PictureWriter(plan);
  for (const wall of plan.walls) picture.draw(wall, symbols.WALL);
  for (const hazard of plan.hazards) picture.draw(hazard, symbols.HAZARD);
  const listedStarts = picture.drawStarts(plan.starts);
  const undrawn = plan.portals.toSorted(inReadingOrder).filter((one) => !picture.drawPortal(one));

  const author = headerText(plan.author);
  const hint = headerText(plan.hint, LEVEL_LIMITS.hintLength);
  const twists = plan.twists?.join(", ");
  const header = [
    `${symbols.VERSION_KEY}: ${symbols.LEVEL_VERSIONS[hasTwists(plan) ? "twisted" : "plain"]}`,
    `name: ${nameOrDefault(plan.name)}`,
    author && `author: ${author}`,
    hint && `hint: ${hint}`,
    `edges: ${plan.edges}`,
    `goal: ${plan.goal}`,
    plan.tickMs !== null && `speed: ${plan.tickMs} ms`,
    plan.startLength > 1 && `length: ${plan.startLength}`,
    twists && `twists: ${twists}`,
    ...listedStarts.map((start) => `start: ${cellKey(start)} ${start.heading} ${start.cells}`),
    ...undrawn.map(({ kind, to, ...from }) => {
      const key = kind === "tunnel" ? "tunnel" : "portal";
      return `${key}: ${cellKey(from)} to ${to ? cellKey(to) : symbols.NO_DESTINATION}`;
    }),
  ];
  return `${header.filter(Boolean).join("\n")}\n\n${picture.toString()}\n`;
}

/** A draft without what lies off its board, and without the links that lead to nothing. */
export function croppedToBoard(plan: LevelPlan): LevelPlan {
  const isIn = (cell: Cell): boolean => isOnBoard(plan, cell);
  const hasOtherMouth = tunnelTest(plan);
  const portals = plan.portals.filter(isIn).map((portal) => {
    const { to, ...unlinked } = portal;
    return to && isIn(to) && (portal.kind === "static" || hasOtherMouth(portal))
      ? portal
      : unlinked;
  });
  const { walls, hazards, starts } = plan;
  return {
    ...plan,
    walls: walls.filter(isIn),
    hazards: hazards.filter(isIn),
    starts: starts.filter(isIn),
    portals,
  };
}

class PictureWriter {
  private readonly rows: string[][];
  private readonly letters = Array.from(symbols.PORTAL_LETTERS);
  private readonly digits = Array.from(symbols.TUNNEL_DIGITS);
  private readonly letterByDestination = new Map<string, string>();
  private readonly entrances: Set<string>;

  constructor({ width, height, portals }: LevelPlan) {
    this.rows = listOf(height, () => listOf(width, () => symbols.FLOOR));
    this.entrances = new Set(portals.map(cellKey));
  }

  draw({ x, y }: Cell, symbol: string): void {
    itemAt(this.rows, y)[x] = symbol;
  }

  /**
   * Returns the starts that must be listed. Those take the first seats, so the picture gets the
   * longest run of last seats that it can show in reading order and without doubt.
   */
  drawStarts(starts: readonly SnakeStart[]): SnakeStart[] {
    const bodies = new Set(starts.flatMap((start) => cellsOfStart(start).slice(1)).map(cellKey));
    const listed = [...starts];
    for (let start = listed.at(-1); start; start = listed.at(-1)) {
      const next = starts[listed.length];
      const cells = cellsOfStart(start);
      const seemsLonger = bodies.has(cellKey(cellToward(start, start.heading, -start.cells)));
      if (seemsLonger || (next && inReadingOrder(start, next) > 0)) break;
      if (!cells.every((cell) => this.isEmptyFloor(cell))) break;
      for (const cell of cells) this.draw(cell, symbols.BODY);
      this.draw(start, symbols.HEADS[start.heading]);
      listed.pop();
    }
    return listed;
  }

  /** False if the symbols have run out or the picture can't show it: it must then be listed. */
  drawPortal(portal: FixedPortal): boolean {
    const { kind, to } = portal;
    if (kind === "random") {
      this.draw(portal, symbols.RANDOM_PORTAL);
      return true;
    }
    if (!to) return false;
    return kind === "tunnel" ? this.drawTunnel(portal, to) : this.drawStatic(portal, to);
  }

  toString(): string {
    return this.rows
      .map((row) => row.join(""))
      .reverse()
      .join("\n");
  }

  private isEmptyFloor(cell: Cell): boolean {
    return this.rows[cell.y]?.[cell.x] === symbols.FLOOR && !this.entrances.has(cellKey(cell));
  }

  private drawTunnel(mouth: Cell, otherMouth: Cell): boolean {
    const cameWithOtherMouth = inReadingOrder(otherMouth, mouth) < 0;
    if (cameWithOtherMouth) return true;
    const digit = this.digits.shift();
    if (digit === undefined) return false;
    this.draw(mouth, digit);
    this.draw(otherMouth, digit);
    return true;
  }

  private drawStatic(entrance: Cell, to: Cell): boolean {
    const letter = this.isEmptyFloor(to)
      ? this.letters.shift()
      : this.letterByDestination.get(cellKey(to));
    if (letter === undefined) return false;
    this.letterByDestination.set(cellKey(to), letter);
    this.draw(entrance, letter);
    this.draw(to, letter.toLowerCase());
    return true;
  }
}
