import { expect, test } from "vitest";
import { TWIST_STARTERS } from "../../../arena/starter-twists.ts";
import { carriedTwistName } from "./carried-twist-name.ts";

test.each(Object.entries(TWIST_STARTERS))("the .%s starter has its own name", (ending, source) => {
  expect(carriedTwistName({ file: `mine.${ending}`, source })).toBe("Star chase");
});

test.each([
  ["a.ts", `export const name: string = "Ada's 🐍"; // "Old"`, "Ada's 🐍"],
  ["a.js", "export const name=`Sour`\r\n", "Sour"],
  ["a.py", "def f():\n    name = 'Local'\nname: str = 'Sour'  # Short", "Sour"],
])("%s is named by %j", (file, source, name) => {
  expect(carriedTwistName({ file, source })).toBe(name);
});

test.each([
  "",
  'const name = "Private";',
  'export const names = "Many";',
  'export const name = " ";',
  'export const name = "Level " + "two";',
  "export const name = `Worth ${POINTS}`;",
  'export const name = "Caf\\u00e9";',
  'export const name = "\u202eBackwards";',
  `export const name = "${"long".repeat(60_000)}";`,
])("a name that is not spelt out, or won't do, gives way to the file's (%#)", (source) => {
  expect(carriedTwistName({ file: "sour.ts", source })).toBe("sour");
});
