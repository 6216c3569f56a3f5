import { expect, test } from "vitest";
import { jsonLines, OFFICIAL_LOG } from "../../test/support/battlesnakes.ts";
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
