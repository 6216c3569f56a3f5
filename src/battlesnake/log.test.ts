import { expect, test } from "vitest";
import { jsonLines, OFFICIAL_LOG } from "../../test/support/battlesnakes.ts";
import { readGameFile } from "./game-file.ts";
import { isBattlesnakeLog, readLog } from "./log.ts";

const lines = OFFICIAL_LOG.trim().split("\n");

test("every snake of an official log keeps its seat, dead or alive", () => {
  const [, ...turns] = jsonLines(OFFICIAL_LOG);
  const result = turns.pop();
  const { names, positions } = readLog(OFFICIAL_LOG);

  expect(positions).toHaveLength(turns.length);
  positions.forEach(({ snakes, over }, turn) => {
    const listed = names.map((name) => turns[turn].board.snakes.find((one) => one.name === name));
    expect(snakes.map(({ alive, body }) => (alive ? body : undefined))).toEqual(
      listed.map((one) => one?.body),
    );
    expect(over).toBe(turn === turns.length - 1);
  });
  expect(positions.at(-1)?.winners).toEqual([names.indexOf(result.winnerName)]);
});

test("a log reads the same with a BOM, CRLF and blank lines", () => {
  const saved = `\uFEFF\r\n${lines.join("\r\n\r\n")}`;
  expect(isBattlesnakeLog(saved)).toBe(true);
  expect(readLog(saved)).toEqual(readLog(OFFICIAL_LOG));
});

test("a log without its result is read as far as it goes", () => {
  const { positions } = readLog(lines.slice(0, 4).join("\n"));
  expect(positions.map(({ over }) => over)).toEqual([false, false, false]);
});

test.each(["", "null", '{"format":"snakeyard-replay"}', lines[1]])(
  "other text is no log (%#)",
  (text) => {
    expect(isBattlesnakeLog(text)).toBe(false);
  },
);

test.each([
  [[lines[0]], /has no turns/],
  [[lines[0], lines[1], lines[2].slice(0, 50)], /^Line 3 .* not JSON/],
  [[lines[0], lines[1], lines[3]], /^Line 3 .* turn 2, where turn 1 is due/],
  [[lines[0], lines[1], '{"winnerId":"x"}'], /^Line 3 .* "x", is no snake/],
  [[...lines, ...lines], /holds one game/],
])("a damaged log is refused by line (%#)", (damaged, message) => {
  expect(() => readLog(damaged.join("\n"))).toThrow(message);
});

test.each([
  ["cut short", [lines[0].slice(0, 50), ...lines.slice(1)]],
  ["without its start", [lines[0].slice(50), ...lines.slice(1)]],
  ["without a ruleset", [lines[0].replace("ruleset", "rules"), ...lines.slice(1)]],
  ["faulty, in a log without its result", [lines[0].replace(",", ",,"), ...lines.slice(1, 4)]],
])("a first line that is %s is named", (_, damaged) => {
  for (const end of ["\n", "\r\n"]) {
    expect(() => readGameFile(damaged.join(end) + end)).toThrow(/^Line 1 of the Battlesnake log/);
  }
});

test.each([
  ["the last lines of a log", lines.slice(-3)],
  ["a server's record that opens with other text", ["Listening on 8000", ...lines.slice(1, 3)]],
])("%s can still be read as bodies", (_, text) => {
  expect(readGameFile(text.join("\n")).positions).toHaveLength(2);
});
