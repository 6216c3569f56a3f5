/** What twists cost under `match`, built in and from a file. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { TWIST_STARTERS } from "../src/arena/starter-twists.ts";
import { TWIST_IDS } from "../src/twist-api/built-in-ids.ts";
import { FOUR_FILES, speedOf } from "./match-speed.ts";
import { inScratchFolder } from "./program.ts";
import type { Benchmark, Row } from "./statistics.ts";

const KEYS = join(import.meta.dirname, "..", "src", "twists", "keys.ts");

export const twists: Benchmark = {
  name: "twists",
  title: "Battlesnake turns a second under `match`, with twists and four native bots (medians)",
  run: () =>
    inScratchFolder(async (folder) => {
      const starter = async (extension: keyof typeof TWIST_STARTERS): Promise<string> => {
        const path = join(folder, `starter.${extension}`);
        await writeFile(path, TWIST_STARTERS[extension]);
        return path;
      };
      return [
        await speedWith("no twist", [], 5000),
        await speedWith("keys, by its id", ["keys"], 1000),
        await speedWith("all twelve, by their ids", TWIST_IDS, 100),
        await speedWith("keys, from its file", [KEYS], 100),
        await speedWith("the TypeScript starter", [await starter("ts")], 200),
        await speedWith("the Python starter", [await starter("py")], 200),
      ];
    }),
};

function speedWith(what: string, given: readonly string[], games: number): Promise<Row> {
  const flags = given.flatMap((twist) => ["--twist", twist]);
  return speedOf(what, [...FOUR_FILES, "--native", ...flags], games);
}
