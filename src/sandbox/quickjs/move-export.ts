/** Finds `move` among a bot's exports. It runs both inside the sandbox and outside. */
import type { Turn } from "../../engine/types.ts";
import { quote } from "../../util/text.ts";

export type Exports = Record<string, unknown>;
export type MoveFunction = (turn: Turn) => unknown;

/** What a file with no `move` function has in its place. */
export interface MissingMove {
  /** A description of its export `move`, or "" if it has none. */
  readonly move: string;
  /** The names of the functions that it exports, and any `default`, with spaces between. */
  readonly others: string;
}

/** `module.exports = move` means the same as `export default move`. */
export function exportsOf(exported: unknown): Exports {
  const isBareFunction = typeof exported === "function" && !("move" in exported);
  if (!isBareFunction) return Object(exported) as Exports;
  return { ...Object.fromEntries(Object.entries(exported)), default: exported };
}

/** The export `move`, or else a default export that is a plain function. */
export function findMove(exports: Exports): MoveFunction | undefined {
  const { move } = exports;
  if (move !== undefined) return typeof move === "function" ? (move as MoveFunction) : undefined;
  const other = exports.default;
  return typeof other === "function" && !/^class\b/.test(String(other))
    ? (other as MoveFunction)
    : undefined;
}

export function describeMissingMove(exports: Exports): MissingMove {
  const others = Object.keys(exports).filter(
    (name) => name === "default" || typeof exports[name] === "function",
  );
  return { move: exports.move === undefined ? "" : quote(exports.move), others: others.join(" ") };
}
