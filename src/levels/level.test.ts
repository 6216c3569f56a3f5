import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { expectPicture } from "../../test/support/picture.ts";
import { createGame, formatLevel, parseLevel } from "../index.ts";
import { decodeText } from "../util/decode-text.ts";
import { InputError } from "../util/errors.ts";

const WHOLE = `snakeyard-level: 1
name: Zoë's yard: part 2
author: Zoë
hint: Mind the spikes.
edges: solid
goal: 4
speed: 150 ms
length: 5

#.A..1
oo>..!
.?..a.
1.....
`;
const PLAIN = "o>..\n....\n....\n....";

describe("reading", () => {
  test("a level has a name and a size, and its picture is the board", () => {
    const level = parseLevel(WHOLE);
    expect(level).toMatchObject({ name: "Zoë's yard: part 2", width: 6, height: 4 });
    expectPicture(
      createGame({ mode: "classic", seed: 1, levels: [level], options: { foodCount: 0 } }),
      `
      # . P . . 1
      > > A . . !
      . ? . . p .
      1 . . . . .`,
    );
  });

  test("a picture alone will do", () => {
    expect(formatLevel(parseLevel(PLAIN))).toBe(
      `snakeyard-level: 1\nname: Untitled\nedges: wrap\ngoal: 10\n\n${PLAIN}\n`,
    );
  });

  test.each([
    ["CRLF", WHOLE.replaceAll("\n", "\r\n")],
    ["CR", WHOLE.replaceAll("\n", "\r")],
    ["a byte order mark", `\uFEFF${WHOLE}`],
    ["UTF-16", decodeText(Buffer.from(`\uFEFF${WHOLE}`, "utf16le"))],
    ["no last newline", WHOLE.trimEnd()],
    ["indents and trailing blanks", WHOLE.replaceAll("\n", " \t\n  ")],
    ["blank lines and comments", WHOLE.replaceAll("\n", "\n\n; note: this\n")],
    ["capitals in the header", WHOLE.replace("edges: solid", "Edges : SOLID").replace(" ms", "MS")],
    ["accents apart from their letters", WHOLE.normalize("NFD")],
  ])("a file saved with %s reads the same", (_, text) => {
    expect(formatLevel(parseLevel(text))).toBe(WHOLE);
  });
});

describe("an error gives the line, the column and the cause", () => {
  const withRow = (row) => PLAIN.replace("....", row);

  test.each(
    [
      ["", "Line 1, column 1: the picture of the board is missing."],
      ["name: A\n", "Line 2, column 1: the picture of the board is missing."],
      [
        `snakeyard-level: 3\ncolour: red\n${PLAIN}`,
        "Line 1, column 18: This level is of version 3",
      ],
      [`colour: red\n${PLAIN}`, 'Line 1, column 1: "colour" is no header key. Use name,'],
      [`constructor: x\n${PLAIN}`, '"constructor" is no header key'],
      [`goal: 1\ngoal: 2\n${PLAIN}`, 'Line 2, column 1: "goal" is given twice.'],
      [
        `  goal: ten\n${PLAIN}`,
        'Line 1, column 9: goal must be a whole number from 1 to 10000, not "ten".',
      ],
      [`edges: portal\n${PLAIN}`, 'edges must be "wrap" or "solid"'],
      [`name: ${"x".repeat(81)}\n${PLAIN}`, "name must be text of at most 80 characters"],
      [`portal: here\n${PLAIN}`, 'Line 1, column 9: write a portal as "x,y to x,y"'],
      [`start: 1,1 north\n${PLAIN}`, 'Line 1, column 8: write a start as "x,y heading cells"'],
      [`start: 9,1 up\n${PLAIN}`, "Line 1, column 1: 9,1 is not on this 4×4 board."],
      ["#\n".repeat(1_000_001), "Line 1000001, column 1: a file has at most 1,000,000 lines."],
      [`tunnel: 0,0 to 4,0\n${PLAIN}`, "Line 1, column 1: 4,0 is not on this 4×4 board."],
      [`portal: 0,0 to 0,2\n${withRow("#...")}`, "Line 5, column 1: this portal leads to a wall."],
      [`portal: 0,2 to 0,0\n${withRow("#...")}`, "Line 3, column 1: a portal lies on a wall."],
      [`portal: 1,3 to 0,0\n${PLAIN}`, "Line 2, column 2: a snake lies on a portal."],
      [`${PLAIN}\ngoal: 3`, "Line 5, column 1: header lines go above the picture"],
      ["o>.\n...\n...\n...", "the picture is 3 cells wide and 4 high. A side has 4 to 256."],
      [`${PLAIN}${"\n....".repeat(253)}`, "4 cells wide and 257 high"],
      [withRow("..."), "Line 2, column 4: this row has 3 cells, and the first has 4."],
      [withRow("....."), "Line 2, column 5: this row has 5 cells"],
      [
        withRow(". .."),
        'Line 2, column 2: " " stands for nothing in a level. Write "." for floor.',
      ],
      [withRow("..🐍."), 'Line 2, column 3: "🐍" stands for nothing'],
      [
        withRow(".A.."),
        'Line 2, column 2: this portal has no destination. Portal "A" needs a destination "a".',
      ],
      [withRow(".a.."), 'Line 2, column 2: no portal "A" leads to this destination.'],
      [withRow("Aa.a"), 'Line 2, column 4: portal "A" has a second destination.'],
      [
        withRow("1..."),
        'Line 2, column 1: this tunnel has no second mouth. Tunnel "1" needs a second "1".',
      ],
      [withRow("11.1"), 'Line 2, column 4: tunnel "1" has a third mouth.'],
      [withRow("...o"), "Line 2, column 4: this body cell is not in a straight line behind a head"],
      [withRow("<o>."), "Line 2, column 2: this body cell lies behind two heads."],
      [PLAIN.replace("o>", ".."), "the level has no start snake."],
      [withRow(">>>>\n>>>>"), "Line 3, column 4: a level has at most 8 start snakes."],
      [" ".repeat(16 * 1024 * 1024 + 1), "A level is at most 16 MB."],
    ].map(([text, message]) => ({ text, message })),
  )("$message", ({ text, message }) => {
    expect(() => parseLevel(text)).toThrow(InputError);
    expect(() => parseLevel(text)).toThrow(message);
  });

  test("the wrong kind of argument is named", () => {
    expect(() => parseLevel(Buffer.from(PLAIN))).toThrow("parseLevel takes a level's text");
    expect(() => formatLevel(PLAIN)).toThrow("formatLevel takes a level from parseLevel");
  });
});

describe("writing", () => {
  const boardOf = (text) => createGame({ mode: "campaign", seed: 1, levels: [text] }).position();

  test("portals for which the picture has no symbol or no room are listed in the header", () => {
    const header = Array.from(
      { length: 30 },
      (_, x) => `portal: ${x},0 to ${x},3\ntunnel: ${x},1 to ${x},2\n`,
    );
    const text = header.join("") + `${".".repeat(30)}\n`.repeat(4).replace(".", ">");
    const written = formatLevel(parseLevel(text));
    expect([written.match(/^portal:/gm).length, written.match(/^tunnel:/gm).length]).toEqual([
      30 - 24,
      30 - 10,
    ]);
    expect(boardOf(written)).toEqual(boardOf(text));
  });

  test("any text is either refused clearly, or written so that it reads back the same", () => {
    const edit = fc.tuple(fc.nat(WHOLE.length), fc.constantFrom(..."#!?.o<>^vAaBb12:; \né"));
    let read = 0;
    const property = fc.property(fc.array(edit, { maxLength: 3 }), (edits) => {
      const text = edits.reduce(
        (old, [at, symbol]) => old.slice(0, at) + symbol + old.slice(at + 1),
        WHOLE,
      );
      let written;
      try {
        written = formatLevel(parseLevel(text));
      } catch (error) {
        expect(error.message).toMatch(/^Line \d+, column \d+: /);
        return;
      }
      read++;
      expect(formatLevel(parseLevel(written))).toBe(written);
      expect(boardOf(written)).toEqual(boardOf(text));
    });
    fc.assert(property, { seed: 1, numRuns: 600 });
    expect(read).toBeGreaterThan(120);
  });
});
