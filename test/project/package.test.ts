import { spawnSync } from "node:child_process";
import { mkdirSync, readFileSync, symlinkSync } from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ROOT } from "../../scripts/tools.js";
import { scratchFolder } from "../support/scratch-folder.ts";

const USERS_PROGRAM = `
import { createGame, type Direction } from "snakeyard";
import { turnLeft } from "snakeyard/bot";

const game = createGame({ mode: "campaign", seed: 1 });
const move: Direction = turnLeft("right");
game.step([move]);
console.log(game.turn + " " + move);

// @ts-expect-error The types are real, and not all "any".
export const wrong = () => game.step([turnLeft("north")]);
`;

test("another project can import the built library and bot API, with types", () => {
  const cwd = scratchFolder({ "program.mts": USERS_PROGRAM });
  mkdirSync(join(cwd, "node_modules"));
  symlinkSync(ROOT, join(cwd, "node_modules", "snakeyard"), "junction");
  const node = (...args) => spawnSync(process.execPath, args, { cwd, encoding: "utf8" });

  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  expect(node(tsc, "--strict", "--module", "nodenext", "program.mts")).toMatchObject({
    status: 0,
    stdout: "",
  });
  expect(node("program.mjs")).toMatchObject({ status: 0, stdout: "1 up\n" });
});

test("the lock file ties no package to a registry", () => {
  expect(readFileSync(join(ROOT, "package-lock.json"), "utf8")).not.toContain('"resolved":');
});
