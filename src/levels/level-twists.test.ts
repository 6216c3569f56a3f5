import fc from "fast-check";
import { describe, expect, it } from "vitest";
import { RICH_TWIST, TWISTED_CAMPAIGN } from "../../test/support/level-files.ts";
import { storeSetup } from "../game/resolved-setup.ts";
import { resolveSetup } from "../game/setup.ts";
import { BUILT_IN_TWISTS } from "../twists/index.ts";
import { withTwistsInspected } from "./carried-twists.ts";
import { formatCampaign, readLevelFile, readLevels } from "./level-file.ts";
import { formatLevel, parseLevel } from "./parse-level.ts";
import { readLevel } from "./read-level.ts";
import { writeLevel } from "./write-level.ts";

const BOARD = "......\n.oo>..\n......\n......\n";

describe("built-in twists in a header", () => {
  it.each([
    "twists: mines, walls",
    "Twist: Mines  WALLS,",
    "snakeyard-level: 1\ntwists:mines,walls",
    "snakeyard-level: 2\ntwists: mines\twalls",
  ])("are read from %j, in order", (header) => {
    expect(readLevel(`${header}\n${BOARD}`).twists).toEqual(["mines", "walls"]);
  });

  it("are written back, as version 2", () => {
    expect(formatLevel(parseLevel(`twist: mines walls\n${BOARD}`))).toBe(
      `snakeyard-level: 2\nname: Untitled\nedges: wrap\ngoal: 10\ntwists: mines, walls\n\n${BOARD}`,
    );
  });

  it("leave no trace if there are none", () => {
    const text = `snakeyard-level: 2\ntwists:\n${BOARD}`;
    expect(readLevel(text)).not.toHaveProperty("twists");
    expect(formatLevel(parseLevel(text))).toBe(
      `snakeyard-level: 1\nname: Untitled\nedges: wrap\ngoal: 10\n\n${BOARD}`,
    );
  });

  it("stand in for a hint: a few by their summaries, and more by their names", () => {
    const levels = ["keys", "", "keys flip mines warp"].map((ids) => `twists: ${ids}\n${BOARD}`);
    const { twists } = resolveSetup({ mode: "campaign", seed: 1, levels });
    expect([0, 1, 2].map((level) => twists.rulesIn(level))).toEqual([
      BUILT_IN_TWISTS.keys.summary,
      "",
      "Keys, Flip, Mines and Warp.",
    ]);
  });

  it.each([
    ["twists: walls, mine", 'Line 1, column 16: "mine" is no built-in twist. Use walls, '],
    ["goal: 2\n twists: keys walls keys", 'Line 2, column 21: "keys" is listed twice.'],
    ["twists: keys, sour.py", "Line 1, column 15: the header names only built-in twists. Put"],
    ["twist: keys\ntwist: walls", 'Line 2, column 1: "twists" is given twice.'],
  ])("are refused in %j", (header, message) => {
    expect(() => readLevel(`${header}\n${BOARD}`)).toThrow(message);
  });
});

describe("twists that a file carries", () => {
  const RICH = { file: "rich.js", source: RICH_TWIST };
  const carriedBy = (text) => readLevelFile(text).plans.map(({ carried }) => carried);
  const block = (file, source = "") => `=== twist: ${file}\n${source}\n=== end\n`;

  it("belong to the level above, and are written back as they came", () => {
    expect(carriedBy(TWISTED_CAMPAIGN)).toEqual([[RICH], undefined, [RICH]]);
    const { name, plans } = readLevelFile(TWISTED_CAMPAIGN);
    expect(formatCampaign(name, plans)).toBe(TWISTED_CAMPAIGN);
  });

  it("belong to every level if they stand above the first", () => {
    const text = `snakeyard-campaign: 1\n${block("a.py", "a")}---\n${BOARD}---\n${BOARD}${block("b.ts", "b")}`;
    const [a, b] = [
      { file: "a.py", source: "a" },
      { file: "b.ts", source: "b" },
    ];
    expect(carriedBy(text)).toEqual([[a], [a, b]]);
  });

  it("keep any source exactly, however the file is saved", () => {
    const awkward = ["", "  ", "\tx ", "---", "; no", "name: x", "=== end", " ==== END", "\uFEFF"];
    const openings = ["=== twist: a.ts", "==== same twist: a.ts", "snakeyard-campaign: 1", "start"];
    const line = fc.oneof(fc.constantFrom(...awkward, ...openings), fc.string());
    const twist = fc.record({
      file: fc.constantFrom("a.ts", "Zoë's; b.py"),
      source: fc.array(line).map((lines) => lines.join("\n")),
    });
    const savings = [
      (text) => text,
      (text) => `\uFEFF${text.replaceAll("\n", "\r\n")}`,
      (text) => text.replaceAll(/^/gm, "    "),
    ];
    const plan = readLevel(BOARD);
    fc.assert(
      fc.property(fc.array(twist, { minLength: 1, maxLength: 3 }), (carried) => {
        const levels = [carried, carried.toReversed()];
        const campaign = formatCampaign(
          "",
          levels.map((carried) => ({ ...plan, carried })),
        );
        for (const save of savings) {
          expect(carriedBy(save(writeLevel({ ...plan, carried })))).toEqual([carried]);
          expect(carriedBy(save(campaign))).toEqual(levels);
        }
      }),
      { seed: 1 },
    );
  });

  it.each([
    ["=== twist: a.ts\nx", 'Line 5, column 1: this twist needs a line "=== end" after it.'],
    [`=== twist: a.ts\n${block("b.ts")}`, "Line 5, column 1: this twist needs a line"],
    [block("sour"), 'Line 5, column 1: name the twist as in "=== twist: sour.ts".'],
    ["=== same twist: a.ts", 'Line 5, column 1: no twist "a.ts" stands above.'],
    [block("a.ts").repeat(17), "Line 53, column 1: a level carries at most 16 twists."],
    [block("a.ts", "x".repeat(262_145)), "a twist has at most 262,144 characters."],
  ])("are refused where they are wrong: %#", (blocks, message) => {
    expect(() => readLevelFile(BOARD + blocks)).toThrow(message);
  });

  it("are never dropped by those who can't run them", () => {
    const text = BOARD + block("rich.js", RICH_TWIST);
    const message = 'Line 5, column 1: this level carries the twist "rich.js"';
    expect(() => parseLevel(text)).toThrow(message);
    expect(() => resolveSetup({ mode: "classic", seed: 1, levels: [text] })).toThrow(message);
  });

  it("go to a setup once each, with their levels, and stay out of the levels' texts", async () => {
    let loads = 0;
    const levels = await withTwistsInspected(readLevels(TWISTED_CAMPAIGN), async (twist) => {
      loads++;
      return { ...twist, name: "Rich" };
    });
    const stored = (given) => storeSetup(resolveSetup({ mode: "campaign", seed: 1, ...given }));
    const rich = { ...RICH, name: "Rich", summary: "", items: {} };
    const whole = stored({ levels });
    expect([loads, whole.twists]).toEqual([1, [{ ...rich, levels: [0, 2] }]]);
    expect(whole.levels.join("")).not.toContain("rich.js");
    expect(stored(whole)).toEqual(whole);
    expect(stored({ ...whole, levels })).toEqual(whole);
    expect(stored({ levels: levels.slice(1) }).twists).toEqual([{ ...rich, levels: [1] }]);
    expect(stored({ levels: [levels[2]] }).twists).toEqual([rich]);
    expect(stored({ levels: [levels[1]] }).twists).toBeUndefined();
  });

  it("count towards a game's limit", () => {
    const blocks = Array.from({ length: 16 }, (_, index) => block("a.ts", `// ${index}`));
    const levels = readLevels(BOARD + blocks.join(""));
    expect(() => resolveSetup({ mode: "campaign", seed: 1, levels, twists: ["walls"] })).toThrow(
      "A game has at most 16 twists. With those that its levels carry, this has 17.",
    );
  });
});
