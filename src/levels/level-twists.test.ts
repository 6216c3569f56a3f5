import { describe, expect, it } from "vitest";
import { formatLevel, parseLevel } from "./parse-level.ts";
import { readLevel } from "./read-level.ts";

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

  it.each([
    ["twists: walls, mine", 'Line 1, column 16: "mine" is no built-in twist. Use walls, '],
    ["goal: 2\n twists: keys walls keys", 'Line 2, column 21: "keys" is listed twice.'],
    ["twist: keys\ntwist: walls", 'Line 2, column 1: "twists" is given twice.'],
  ])("are refused in %j", (header, message) => {
    expect(() => readLevel(`${header}\n${BOARD}`)).toThrow(message);
  });
});
