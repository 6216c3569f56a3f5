import type { FixedPortal } from "../engine/board.ts";
import { itemAt, listOf } from "../engine/lists.ts";
import type { Cell } from "../engine/vocabulary.ts";
import { cellsOfStart, keyOf, type LevelPlan } from "./level-plan.ts";
import { inReadingOrder } from "./read-level.ts";
import * as symbols from "./symbols.ts";

/** Writes a plan in our format. The same level always gives the same text. */
export function writeLevel(plan: LevelPlan): string {
  const canvas = new Canvas(plan);
  for (const wall of plan.walls) canvas.draw(wall, symbols.WALL);
  for (const hazard of plan.hazards) canvas.draw(hazard, symbols.HAZARD);
  for (const start of plan.starts) {
    for (const cell of cellsOfStart(start)) canvas.draw(cell, symbols.BODY);
    canvas.draw(start, symbols.HEADS[start.heading]);
  }
  const undrawn = plan.portals.toSorted(inReadingOrder).filter((one) => !canvas.drawPortal(one));

  const header = [
    `${symbols.VERSION_KEY}: ${symbols.LEVEL_VERSION}`,
    `name: ${plan.name}`,
    plan.author !== "" && `author: ${plan.author}`,
    plan.hint !== "" && `hint: ${plan.hint}`,
    `edges: ${plan.edges}`,
    `goal: ${plan.goal}`,
    plan.tickMs !== null && `speed: ${plan.tickMs} ms`,
    plan.startLength > 1 && `length: ${plan.startLength}`,
    ...undrawn.map(
      ({ kind, to, ...from }) =>
        to && `${kind === "tunnel" ? "tunnel" : "portal"}: ${keyOf(from)} to ${keyOf(to)}`,
    ),
  ];
  return `${header.filter(Boolean).join("\n")}\n\n${canvas.toString()}\n`;
}

class Canvas {
  private readonly rows: string[][];
  private readonly letters = Array.from(symbols.PORTAL_LETTERS);
  private readonly digits = Array.from(symbols.TUNNEL_DIGITS);
  private readonly letterByDestination = new Map<string, string>();

  constructor({ width, height }: LevelPlan) {
    this.rows = listOf(height, () => listOf(width, () => symbols.FLOOR));
  }

  draw({ x, y }: Cell, symbol: string): void {
    itemAt(this.rows, y)[x] = symbol;
  }

  /** False if the symbols have run out or the destination is covered: it must then be listed. */
  drawPortal(portal: FixedPortal): boolean {
    const { to } = portal;
    if (!to) {
      this.draw(portal, symbols.RANDOM_PORTAL);
      return true;
    }
    return portal.kind === "tunnel" ? this.drawTunnel(portal, to) : this.drawStatic(portal, to);
  }

  toString(): string {
    return this.rows
      .map((row) => row.join(""))
      .reverse()
      .join("\n");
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
    const isBare = itemAt(this.rows, to.y)[to.x] === symbols.FLOOR;
    const letter = isBare ? this.letters.shift() : this.letterByDestination.get(keyOf(to));
    if (letter === undefined) return false;
    this.letterByDestination.set(keyOf(to), letter);
    this.draw(entrance, letter);
    this.draw(to, letter.toLowerCase());
    return true;
  }
}
