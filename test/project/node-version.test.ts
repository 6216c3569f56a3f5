import { expect, test } from "vitest";
import { whyNotNode } from "../../scripts/node-version.js";
import { readJson } from "../../scripts/tools.js";

const range = readJson("package.json").engines.node;

test("the set-up asks for the Node that Vite does", () => {
  expect(range).toBe(readJson("node_modules", "vite", "package.json").engines.node);
});

test.each(["20.19.0", "20.20.2", "22.12.0", "23.0.0", "24.1.0", "100.0.0"])(
  "%s will do",
  (version) => {
    expect(whyNotNode(version, range)).toBeNull();
  },
);

test.each(["18.20.8", "20.9.0", "20.18.3", "21.7.3", "22.0.0", "22.2.0", "22.11.0"])(
  "%s is refused",
  (version) => {
    expect(whyNotNode(version, range)).toContain(
      `needs Node 20.19 or a later 20, or 22.12 or later, and this is ${version}.`,
    );
  },
);
