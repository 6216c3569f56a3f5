import type { Cell, Portal } from "../../../engine/types.ts";
import type { Graphics } from "./graphics.ts";
import { NEXT_LEVEL_SIGN, PORTALS } from "./vector-art.ts";

const SWIRL_MS_PER_RADIAN = 450;
const LETTERS = "ABCDEFGHJKLMNPQRSTUVWXYZ";

/** A portal and where it leads. Both ends bear the letter. */
interface PortalLink {
  readonly from: Portal;
  readonly to: Cell;
  readonly letter: string;
}

export function keyOf({ x, y }: Cell): string {
  return `${x},${y}`;
}

/** A tunnel's mouths share a letter, and so do portals that lead to one place. */
export function letterPairs(portals: readonly Portal[]): PortalLink[] {
  const letters = new Map<string, string>();
  let count = 0;
  return portals.flatMap((from) => {
    const { to } = from;
    if (!to) return [];
    let letter = letters.get(keyOf(to));
    if (!letter) {
      letter = LETTERS[count] ?? `${count + 1 - LETTERS.length}`;
      count++;
      letters.set(keyOf(to), letter);
      if (from.kind === "tunnel") letters.set(keyOf(from), letter);
    }
    return [{ from, to, letter }];
  });
}

export function drawPortal(
  graphics: Graphics,
  portal: Portal,
  size: number,
  clockMs: number,
  letter = "",
): void {
  const { frame, swirl } = PORTALS[portal.kind];
  graphics.upright(portal, size);
  graphics.draw(frame);
  graphics.context.rotate(clockMs / SWIRL_MS_PER_RADIAN);
  graphics.draw(swirl);
  graphics.upright(portal, size);
  if (portal.kind === "next-level") graphics.draw(NEXT_LEVEL_SIGN);
  const sign = portal.kind === "random" ? "?" : letter;
  if (sign) graphics.write("#ffffff", sign, { x: 0, y: 0 }, 38);
}
