/** Rebinding a key, and explaining the result. */
import { type Direction, DIRECTIONS } from "../../../engine/types.ts";
import { itemAt } from "../../../util/lists.ts";
import { isReservedKey, keyLabel, type KeySet, MUTE_KEY } from "./keys.ts";

const RESERVED: Record<string, string> = {
  Space: "pauses the game",
  Enter: "confirms",
  NumpadEnter: "confirms",
};
const SHARED: Record<string, string> = { [MUTE_KEY]: "mute", KeyP: "pause" };

/** Why a key can't steer, or null if it can. */
export function whyUnbindable(code: string): string | null {
  const job = RESERVED[code] ?? (isReservedKey(code) ? "belongs to the browser" : null);
  return job && `${keyLabel(code) || "That key"} ${job}, so it can't steer. Press another key.`;
}

/** If the key was bound already, the two bindings swap, so that every direction has a key. */
export function rebind(
  sets: readonly KeySet[],
  person: number,
  direction: Direction,
  code: string,
): { sets: KeySet[]; explanation: string } {
  const old = itemAt(sets, person)[direction];
  const swap = (key: string): string => (key === old ? code : key === code ? old : key);
  const swapped = sets.flatMap((keys, other) =>
    DIRECTIONS.filter((way) => keys[way] === code && code !== old).map(
      (way) => `It was person ${other + 1}'s ${way}, which is now ${keyLabel(old)}.`,
    ),
  );
  const shared = SHARED[code];
  return {
    sets: sets.map(({ up, down, left, right }) => ({
      up: swap(up),
      down: swap(down),
      left: swap(left),
      right: swap(right),
    })),
    explanation: [
      `${keyLabel(code)} is person ${person + 1}'s ${direction}.`,
      ...swapped,
      ...(shared ? [`In a game in which it steers, it does not ${shared}.`] : []),
    ].join(" "),
  };
}
