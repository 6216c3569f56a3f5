import fc from "fast-check";
import { describe, expect, test } from "vitest";
import {
  CAMPAIGN,
  NEW_NIBBLES,
  nibbles,
  NSNAKE,
  OLD_NIBBLES,
  OURS,
} from "../../test/support/level-files.ts";
import { createGame, formatLevel, parseLevel } from "../index.ts";
import { decodeText } from "../util/decode-text.ts";
import { formatCampaign, readLevelFile, readLevels } from "./level-file.ts";
import { cellKey, LevelError } from "./level-plan.ts";
import { findProblems } from "./problems.ts";

const FILES = Object.entries({ OURS, CAMPAIGN, NSNAKE, NEW_NIBBLES, OLD_NIBBLES });
const planOf = (text) => readLevelFile(text).plans[0];

describe("nSnake", () => {
  const CONVERTED = `snakeyard-level: 1
name: Café
author: Zoë
hint: Mind: the = pillar
edges: solid
goal: 10
length: 3

########
#......#
#.>..#.#
#......#
########
`;

  test.each([
    ["as it stands", NSNAKE],
    ["with gaps in the ring", NSNAKE.replace("########", ";## ###.")],
    ["with a row too long", NSNAKE.replace("#      #", "#      ###")],
    ["with an earlier @", NSNAKE.replace("#      #", "#   @ ;#")],
    ["in two blocks", NSNAKE.replace("# @", "end\ndate=today\nstart\n# @")],
    ["with comments and a section", `# a\n; b\nname=Old\n${NSNAKE}[more]\nname=Not this`],
  ])("a level %s", (_, text) => expect(formatLevel(parseLevel(text))).toBe(CONVERTED));

  test("without an @ the snake starts in the top left corner", () => {
    expect(planOf(NSNAKE.replace("@", " ")).starts).toMatchObject([{ x: 1, y: 3 }]);
  });
});

describe("GNOME Nibbles", () => {
  const plan = planOf(NEW_NIBBLES);
  const portals = (kind) => plan.portals.filter((one) => one.kind === kind);
  const links = (kind) => portals(kind).map((one) => `${cellKey(one)} ${cellKey(one.to)}`);

  test("both alphabets give the same level, and a warp replaces the walls under it", () => {
    expect(plan).toMatchObject({ width: 92, height: 66, edges: "wrap", walls: { length: 11 } });
    expect(planOf(OLD_NIBBLES)).toEqual(plan);
  });

  test("worms lie in front of their marks, and keep the marks' order", () => {
    const level = parseLevel(NEW_NIBBLES);
    const { snakes } = createGame({
      mode: "classic",
      seed: 1,
      players: 2,
      options: { startLength: 5 },
      levels: [level],
    }).position();
    expect(snakes.map(({ body }) => body.map(cellKey).join(" "))).toEqual([
      "2,58 2,59 2,60 2,61 2,62",
      "45,62 46,62 47,62 48,62 49,62",
    ]);
  });

  test("a worm may cross an edge", () => {
    expect(planOf(nibbles({ "88,0": "▶" })).starts).toEqual([
      { x: 1, y: 65, heading: "right", cells: 2 },
    ]);
  });

  test("warps become portals of each kind", () => {
    expect(links("static")).toEqual(["10,55 20,45", "11,55 20,45", "10,54 20,45", "11,54 20,45"]);
    expect(links("tunnel").slice(0, 4)).toEqual([
      "30,35 40,15",
      "31,35 41,15",
      "30,34 40,14",
      "31,34 41,14",
    ]);
    expect(portals("random").map(cellKey)).toEqual(["60,5", "61,5", "60,4", "61,4"]);
  });
});

describe("a campaign", () => {
  test("is a name and its levels", () => {
    const { kind, name, plans } = readLevelFile(CAMPAIGN);
    expect([kind, name, plans.length]).toEqual(["campaign", "Две тропы", 2]);
    expect(formatCampaign(name, plans)).toBe(CAMPAIGN);
  });

  test("is a level to parseLevel only if it holds one", () => {
    expect(() => parseLevel(CAMPAIGN)).toThrow('"Две тропы" is a campaign of 2 levels');
    expect(formatLevel(parseLevel(formatCampaign("One", [planOf(OURS)])))).toBe(OURS);
  });

  test("holds up to 200 levels", () => {
    const holding = (count) => formatCampaign("Long", Array(count).fill(planOf(OURS)));
    expect(readLevels(holding(200))).toHaveLength(200);
    expect(() => readLevels(holding(201))).toThrow("a campaign has at most 200 levels.");
  });
});

describe.each(FILES)("%s", (_, clean) => {
  const HEADER_RUN = /(?:^[a-z-]+ ?[:=].*\n)+/gm;

  test.each([
    ["CRLF", clean.replaceAll("\n", "\r\n")],
    ["CR", clean.replaceAll("\n", "\r")],
    ["a byte order mark", `\uFEFF${clean}`],
    ["UTF-16", decodeText(Buffer.from(`\uFEFF${clean}`, "utf16le"))],
    ["trailing blanks", clean.replaceAll("\n", " \t\n")],
    ["blank lines", `\n\n${clean.replaceAll("\n\n", "\n \n\n")}\n\n`],
    ["no last newline", clean.trimEnd()],
    ["keys in capitals", clean.replace(/^[a-z-]+ ?[:=]/gm, (key) => key.toUpperCase())],
    [
      "keys in another order",
      clean.replace(HEADER_RUN, (run) => `${run.split("\n").reverse().join("\n")}\n`),
    ],
    ["accents apart from their letters", clean.normalize("NFD")],
  ])("saved with %s reads the same", (_, text) => {
    expect(readLevelFile(text)).toEqual(readLevelFile(clean));
  });

  test("with any edits, either reads or gives a located error", () => {
    const pieces = [..."#@!?.o<>vAaQRrSmc▶━12:;=[ \n\0é🐍", "", "---\n", "\nstart\n", "\nend\n"];
    const edit = fc.tuple(fc.nat(clean.length), fc.nat(2), fc.constantFrom(...pieces));
    const outcomes = new Set();
    const property = fc.property(fc.array(edit, { minLength: 1, maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (old, [at, cut, piece]) => old.slice(0, at) + piece + old.slice(at + cut),
        clean,
      );
      try {
        readLevelFile(text).plans.forEach(findProblems);
        readLevels(text);
        outcomes.add("read");
      } catch (error) {
        expect(error).toBeInstanceOf(LevelError);
        expect(error.message).toMatch(/^Line [1-9]\d*, column [1-9]\d*: \S/);
        expect(error.line).toBeLessThanOrEqual(text.split("\n").length + 1);
        outcomes.add("refused");
      }
    });
    fc.assert(property, { seed: 1, numRuns: clean.length > 1000 ? 150 : 600 });
    expect(outcomes.size).toBe(2);
  });
});

test.each(
  [
    [NSNAKE.replace("end\n", ""), 'Line 5, column 1: this "start" has no "end"'],
    [NSNAKE.replace("author=", "author "), 'Line 2, column 1: "author Zoë" is not "key=value"'],
    [NSNAKE.replace("#      #", "#   #"), "Line 7, column 6: this row has 5 cells"],
    [
      NSNAKE.replace("########\nend", "###@####\nend"),
      "Line 10, column 4: a snake lies on a wall.",
    ],
    [
      NSNAKE.replace("########", "#".repeat(257)),
      "Line 6, column 1: the picture is 257 cells wide",
    ],
    ["name=Empty", "Line 2, column 1: the grid is missing."],
    [NEW_NIBBLES.slice(0, -93), "Line 66, column 1: a GNOME Nibbles level has 66 rows"],
    [NEW_NIBBLES.replace("▼.", "▼"), "Line 3, column 92: this row has 91 cells"],
    [OLD_NIBBLES.replace("Q", "q"), 'Line 62, column 62: "q" stands for nothing'],
    [OLD_NIBBLES.replace("r", "a"), 'Line 12, column 12: warp "R" needs an exit "r"'],
    [OLD_NIBBLES.replace("Q", "S"), 'Line 62, column 62: warp "S" has a third end.'],
    [OLD_NIBBLES.replace("c", "Q"), "Line 1, column 2: a warp's letter is its bottom right cell"],
    [nibbles({ "1,1": "▶..━" }), "Line 2, column 5: a snake lies on a wall."],
    [CAMPAIGN.replace(": 1", ": 3"), "Line 1, column 21: This campaign is of version 3"],
    [CAMPAIGN.replace("o>..\n.", "o>..\n*"), 'Line 22, column 1: "*" stands for nothing'],
    ["snakeyard-campaign: 1\n>...", 'Line 2, column 1: put a line "---" before each level.'],
    ["snakeyard-campaign: 1\n---", "Line 3, column 1: the campaign has no levels."],
  ].map(([text, message]) => ({ text, message })),
)("$message", ({ text, message }) => expect(() => readLevels(text)).toThrow(message));

test("a Nibbles level takes its file's name, and a level with a name of its own keeps that", () => {
  expect(readLevelFile(NEW_NIBBLES, "level007.gnl").plans[0].name).toBe("level007");
  expect(readLevelFile(NEW_NIBBLES).name).toBe("Nibbles level");
  expect(readLevelFile(NSNAKE, "other.nsnake").name).toBe("Café");
});
