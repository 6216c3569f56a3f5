/** The memory that the largest campaign takes. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { MAX_SIDE } from "../src/engine/types.ts";
import { LEVEL_LIMITS } from "../src/levels/level-limits.ts";
import { listOf } from "../src/util/lists.ts";
import { inScratchFolder, startMeasured } from "./program.ts";
import type { Benchmark, Row } from "./statistics.ts";

const FILLINGS = { floor: ".", walls: "#" };

export const levels: Benchmark = {
  name: "levels",
  title: `A campaign of ${LEVEL_LIMITS.levels} levels of ${MAX_SIDE}×${MAX_SIDE}`,
  run: () =>
    inScratchFolder(async (folder) => {
      const rows: Row[] = [];
      for (const [filling, symbol] of Object.entries(FILLINGS)) {
        const path = join(folder, `${filling}.txt`);
        await writeFile(path, campaignOf(symbol));
        for (const command of ["check", "convert"]) {
          const { seconds, peakMegabytes } = await startMeasured(["level", command, path]).ended;
          const figures = { seconds: Math.round(seconds), "peak MB": Math.round(peakMegabytes) };
          rows.push({ command, "filled with": filling, ...figures });
        }
      }
      return rows;
    }),
};

function campaignOf(symbol: string): string {
  const rows = [">".padEnd(MAX_SIDE, "."), ...listOf(MAX_SIDE - 1, () => symbol.repeat(MAX_SIDE))];
  return `snakeyard-campaign: 1\n${`---\n${rows.join("\n")}\n`.repeat(LEVEL_LIMITS.levels)}`;
}
