import { join } from "node:path";
import ts from "typescript";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";

test("code that runs everywhere is checked without the globals of browsers or of Node", () => {
  const path = join(ROOT, "config", "tsconfig.core.json");
  const { fileNames, options } = ts.getParsedCommandLineOfConfigFile(path, {}, ts.sys);
  const files = ts.createProgram(fileNames, options).getSourceFiles();
  const names = files.map(({ fileName }) => fileName);
  expect(names.some((name) => name.endsWith("lib.es5.d.ts"))).toBe(true);
  expect(names.filter((name) => /lib\.(dom|webworker)|@types\/node/.test(name))).toEqual([]);
});
