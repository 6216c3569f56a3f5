/** The built-in twists, in the order in which the start screen runs them. */
export const TWIST_IDS = [
  "walls",
  "warp",
  "flip",
  "runaway",
  "keys",
  "crates",
  "poison",
  "statues",
  "mines",
  "lantern",
  "arrows",
  "magnet",
] as const;

export type TwistId = (typeof TWIST_IDS)[number];

export function isTwistId(value: unknown): value is TwistId {
  return (TWIST_IDS as readonly unknown[]).includes(value);
}
