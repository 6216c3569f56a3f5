/** Lints all our Python with Ruff, and checks its layout. With `--write` it lays the files out. */
import fs from "node:fs";
import { join } from "node:path";
import { PositionEncoding, Workspace } from "@astral-sh/ruff-wasm-nodejs";
import { fail, ROOT } from "./tools.js";

const FOLDERS = ["src", "examples", "test", "e2e", "bench"];
/** A release's files must stay as they are. */
const SKIPPED = /^test[\\/]fixtures[\\/]/;

const ruff = new Workspace(
  {
    "line-length": 100,
    // The oldest that `--native` takes.
    "target-version": "py39",
    lint: { select: ["E", "F", "W", "I", "N", "UP", "B", "C4", "SIM", "RET", "PIE", "RUF"] },
  },
  PositionEncoding.Utf16,
);

const files = FOLDERS.flatMap((folder) =>
  fs
    .readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
    .map((path) => join(folder, path))
    .filter((path) => /\.pyi?$/.test(path) && !SKIPPED.test(path)),
);

/** @type {string[]} */
const problems = [];
for (const file of files) {
  const source = fs.readFileSync(join(ROOT, file), "utf8");
  // This build of Ruff can't be told that a file is a stub, which has a layout of its own.
  const formatted = file.endsWith(".pyi") ? source : ruff.format(source);
  if (process.argv.includes("--write")) {
    if (formatted !== source) fs.writeFileSync(join(ROOT, file), formatted);
    continue;
  }
  /** @type {import("@astral-sh/ruff-wasm-nodejs").Diagnostic[]} */
  const found = ruff.check(source);
  for (const { start_location: start, code, message } of found) {
    problems.push(`${file}:${start.row}:${start.column}: ${code ?? "syntax"} ${message}`);
  }
  if (formatted !== source) problems.push(`${file}: run \`npm run format\``);
}
if (problems.length > 0) fail(problems.join("\n"));
