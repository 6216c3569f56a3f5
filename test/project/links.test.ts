/** Every relative link and picture in the manual leads to a file, and every anchor to a heading. */
import { existsSync, readdirSync, readFileSync } from "node:fs";
import { dirname, join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { linesOf } from "../../src/util/text.ts";
import { scratchFolder } from "../support/scratch-folder.ts";

const PAGES = [
  "README.md",
  "CONTRIBUTING.md",
  ...readdirSync(join(ROOT, "docs"))
    .filter((name) => name.endsWith(".md"))
    .map((name) => `docs/${name}`),
];

const proseOf = (file) =>
  linesOf(readFileSync(file, "utf8"))
    .join("\n")
    .replace(/^```.*?^```$/gms, "");

/** As GitHub makes them. */
const anchorsOf = (file) =>
  Array.from(proseOf(file).matchAll(/^#+ (.+)$/gm), ([, heading]) =>
    heading
      .toLowerCase()
      .replace(/[^\p{L}\p{N} _-]/gu, "")
      .replaceAll(" ", "-"),
  );

function brokenLinksOf(page) {
  const text = proseOf(page).replace(/`[^`]*`/g, "");
  const links = Array.from(text.matchAll(/(?:\]\(|(?:src|href)=")([^)"]+)/g), ([, link]) => link);
  return links.filter((link) => {
    if (/^https?:/.test(link)) return false;
    const [path, anchor] = link.split("#");
    const file = path === "" ? page : join(dirname(page), path);
    return !existsSync(file) || (anchor !== undefined && !anchorsOf(file).includes(anchor));
  });
}

test.each(PAGES)("the links of %s resolve", (page) => {
  expect(brokenLinksOf(join(ROOT, page))).toEqual([]);
});

test("a missing file, heading or picture is found", () => {
  const folder = scratchFolder({
    "a.md": [
      "# A bot's `move`",
      "[fine](#a-bots-move) [fine](b.md#b) [file](c.md) [`heading`](b.md#in-code)",
      '![picture](a.png) <img src="b.png">',
    ].join("\n"),
    "b.md": "# B\n```sh\n# In code\n```\n",
  });
  expect(brokenLinksOf(join(folder, "a.md"))).toEqual(["c.md", "b.md#in-code", "a.png", "b.png"]);
});
