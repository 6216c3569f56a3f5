import { expect, test } from "vitest";
import { scratchFolder } from "../../../test/support/scratch-folder.ts";
import { formatLineup, LINEUP_FILE, lineupIn } from "./lineup.ts";

const lineup = {
  bots: [{ name: "Zoë", file: "a.ts" }],
  mode: "classic",
  options: { width: 9, edges: "wrap", maxTurns: null },
  budget: 10,
};
const read = (content) => lineupIn(scratchFolder({ [LINEUP_FILE]: content }));

test.each(["utf8", "utf16le"])("reads a line-up saved as %s, with a BOM and CRLF", async (as) => {
  const text = `\uFEFF${formatLineup(lineup).replaceAll("\n", "\r\n")}`;
  expect(await read(Buffer.from(text, as))).toEqual(lineup);
});

test.each([[{ toString: 0 }], [[9]]])("refuses %j as an option's value", async (width) => {
  await expect(read(formatLineup({ ...lineup, options: { width } }))).rejects.toThrow(
    "lineup.options must be an object of numbers, words",
  );
});

test.each(["", "  "])("refuses %j as a bot's name", async (name) => {
  await expect(read(formatLineup({ ...lineup, bots: [{ name, file: "a.ts" }] }))).rejects.toThrow(
    "lineup.bots[0].name must be a name of 1 to",
  );
});
