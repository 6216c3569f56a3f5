/** Parts of a presentation that several modes share. */
import type { Reversal } from "../rules/steering.ts";
import { allOf } from "../util/text.ts";
import type { BoardFacts, Preset } from "./mode.ts";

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

export function winOnPoints({ players }: BoardFacts): string[] {
  return players > 1 ? ["The highest score wins, dead or alive."] : [];
}

/** "Edges, walls and your own body kill." `others` are further things that do. */
export function whatKills(board: BoardFacts, ...others: string[]): string {
  const things = [
    ...{ solid: ["edges"], mixed: ["solid edges"], wrap: [], portal: [] }[board.edges],
    ...(board.hasWalls ? ["walls"] : []),
    ...(board.hasHazards ? ["spikes"] : []),
    ...others,
    ...(board.players > 1 ? ["other snakes"] : []),
  ];
  if (things.length === 0) return "Only your own body kills.";
  return `${allOf([...things, "your own body"]).replace(/./, (first) => first.toUpperCase())} kill.`;
}

const EDGE_SENTENCES = {
  solid: [],
  wrap: ["The edges wrap round."],
  mixed: ["Open edges wrap round."],
  portal: ["Cross any edge and you come out of the portal. Then it moves."],
};

/** The ways to get from one part of the board to another. */
export function passages({ edges, hasTunnels, hasPortals }: BoardFacts): string[] {
  return [
    ...EDGE_SENTENCES[edges],
    ...(hasTunnels ? ["A tunnel comes out at its twin."] : []),
    ...(hasPortals ? ["A portal on the board takes you elsewhere."] : []),
  ];
}
