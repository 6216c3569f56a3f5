export const TAU = 2 * Math.PI;

export function clamp(value: number, low = 0, high = 1): number {
  return Math.min(high, Math.max(low, value));
}

export function lerp(from: number, to: number, share: number): number {
  return from + (to - from) * share;
}

/** From 0 to 1, with a gentle start and end. */
export function smoothstep(share: number): number {
  const t = clamp(share);
  return t * t * (3 - 2 * t);
}

/** From 0 to 1, overshooting a little on the way. */
export function easeOutBack(share: number): number {
  const t = clamp(share) - 1;
  return 1 + t * t * (2.7 * t + 1.7);
}

/** From 0 up to 1 and back again. */
export function pulse(share: number): number {
  return share > 0 && share < 1 ? Math.sin(share * Math.PI) : 0;
}

/** The shorter way round from one angle to another. */
export function angleBetween(from: number, to: number): number {
  return to - from - TAU * Math.round((to - from) / TAU);
}
