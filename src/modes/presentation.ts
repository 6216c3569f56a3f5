/** Parts of a presentation that several modes share. */
import type { Reversal } from "../rules/steering.ts";
import type { Preset } from "./mode.ts";

export function speedPresets(
  slow: number,
  normal: number,
  fast: number,
): Preset<{ tickMs: number }> {
  return {
    label: "Speed",
    choices: [
      { label: "Slow", options: { tickMs: slow } },
      { label: "Normal", options: { tickMs: normal } },
      { label: "Fast", options: { tickMs: fast } },
    ],
  };
}

type Size = readonly [width: number, height: number];

export function sizePresets(
  sizes: Record<"Small" | "Normal" | "Large", Size>,
): Preset<{ width: number; height: number }> {
  return {
    label: "Size",
    choices: Object.entries(sizes).map(([label, [width, height]]) => ({
      label,
      options: { width, height },
    })),
  };
}

export function ignoresReverse(options: { reverse: Reversal }): boolean {
  return options.reverse === "ignored";
}

export function reverseWarning(options: { reverse: Reversal }): string[] {
  return ignoresReverse(options) ? [] : ["Turning straight back is fatal."];
}
