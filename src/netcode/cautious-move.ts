import type { Direction } from "../engine/types.ts";
import type { Game } from "../game/game.ts";

/**
 * Straight on, unless that is a crash. The server plays it for a seat that is away or late, and a
 * page expects it of any snake whose move it has not heard.
 */
export function cautiousMove(
  game: Pick<Game, "safeMoves">,
  seat: number,
  heading: Direction,
): Direction {
  const safe = game.safeMoves(seat);
  return safe.includes(heading) ? heading : (safe[0] ?? heading);
}
