/** Checks of what a twist passes to `game`. Each throws an `InputError` that names the argument. */
import * as v from "valibot";
import { isOnBoard } from "../../engine/board.ts";
import type { ItemDetails, ItemKind } from "../../engine/grid.ts";
import type { SnakeState } from "../../engine/snake.ts";
import type { GameState } from "../../engine/state.ts";
import { type Cell, MAX_SNAKES } from "../../engine/types.ts";
import { InputError } from "../../util/errors.ts";
import {
  check,
  isRecord,
  isWholeNumber,
  list,
  onlyFields,
  wholeNumber,
} from "../../util/schema.ts";
import { anyOf, quote } from "../../util/text.ts";
import { MAX_POINTS } from "../given-position.ts";
import type { TwistItemKinds } from "./item-kinds.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { checkLine, COMMON_KINDS } from "./twist-info.ts";

const detailsSchema = v.nullish(
  onlyFields({ to: v.optional(v.unknown()), label: v.optional(v.unknown()) }),
  {},
);

/** A time is often worked out by multiplying, so it need not be whole. */
export function rounded(ms: unknown): unknown {
  return typeof ms === "number" ? Math.round(ms) : ms;
}

export function checkCell(name: string, given: unknown): Cell {
  if (!isRecord(given)) throw new InputError(`${name} must be a cell, not ${quote(given)}.`);
  const { x, y } = given;
  if (isWholeNumber(x, -MAX_POINTS, MAX_POINTS) && isWholeNumber(y, -MAX_POINTS, MAX_POINTS)) {
    // JSON has no -0, and a replay must do the same as the game.
    return { x: x + 0, y: y + 0 };
  }
  throw new InputError(`${name} needs whole numbers for x and y, not ${quote(x)} and ${quote(y)}.`);
}

export function checkCellOnBoard({ board }: GameState, name: string, given: unknown): Cell {
  const cell = checkCell(name, given);
  if (isOnBoard(board, cell)) return cell;
  throw new InputError(
    `${name} is at (${cell.x}, ${cell.y}), off the ${board.width}×${board.height} board.`,
  );
}

export function checkSnake({ snakes }: GameState, method: string, index: unknown): SnakeState {
  const snake = isWholeNumber(index, 0, MAX_SNAKES) && snakes[index];
  if (snake) return snake;
  throw new InputError(
    `${method}'s snake must be its index in position.snakes, from 0 to ${snakes.length - 1}, not ${quote(index)}.`,
  );
}

export function checkKind(
  { kinds }: TwistItemKinds,
  kind: string,
): ItemKind | (typeof COMMON_KINDS)[number] {
  const known = kinds.get(kind) ?? COMMON_KINDS.find((common) => common === kind);
  if (known) return known;
  const names = anyOf([...kinds.keys(), ...COMMON_KINDS].map(quote));
  throw new InputError(`place's kind must be ${names}, not ${quote(kind)}.`);
}

export function checkDetails(state: GameState, given: unknown): ItemDetails {
  const { to, label } = check(detailsSchema, given, "place's details");
  const details: ItemDetails = {};
  if (to !== undefined && to !== null) details.to = checkCellOnBoard(state, "place's to", to);
  const shown = typeof label === "number" ? String(label) : (label ?? "");
  if (shown !== "") details.label = checkLine(shown, TWIST_LIMITS.labelCharacters, "place's label");
  return details;
}

/** In the order of the seats, and each once. */
export function checkWinners({ players }: GameState, given: unknown): number[] {
  const seat = wholeNumber(0, players.length - 1);
  const seats = check(list(seat, 0, MAX_SNAKES), given, "end's winners");
  return players.map(({ index }) => index).filter((one) => seats.includes(one));
}
