import { readFileSync } from "node:fs";
import { join } from "node:path";
import { ROOT } from "../../scripts/tools.js";
import { linesOf } from "../../src/util/text.ts";

/** A page of the manual, by its path from the root, with the same line ends on any system. */
export const readPage = (path) => linesOf(readFileSync(join(ROOT, path), "utf8")).join("\n");

/** The code of each fenced block that is marked with this language. */
export const blocksOf = (text, language) =>
  Array.from(
    text.matchAll(new RegExp(`^\`\`\`${language}\n(.*?)^\`\`\`$`, "gms")),
    ([, code]) => code,
  );

/** How a bot's sample is marked, and a name for its file. */
export const SAMPLE_KINDS = [
  { fence: "python", file: "bot.py" },
  { fence: "ts", file: "bot.ts" },
];
