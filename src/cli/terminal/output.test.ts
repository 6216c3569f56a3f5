import { expect, test, vi } from "vitest";
import { printable, printJson } from "./output.ts";

const NASTY = "a\u001b[2J\u009b\r\n\u202Eb\u2066\u2028";

test("printable replaces what a terminal would obey", () => {
  expect(printable(NASTY)).toBe("a�[2J����b��");
});

test("printable keeps names in any script, and joined emoji", () => {
  const name = "<b>Zoë</b> ثعبان 蛇 👩‍💻";
  expect(printable(name)).toBe(name);
});

test("a line of JSON holds the exact value, in printable characters", () => {
  const write = vi.spyOn(process.stdout, "_write").mockImplementation((_text, _as, done) => done());
  printJson({ name: NASTY });
  const [[line]] = write.mock.calls;
  write.mockRestore();
  expect(line).toMatch(/^[ -~]+\n$/);
  expect(JSON.parse(String(line))).toEqual({ name: NASTY });
});
