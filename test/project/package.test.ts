/** Tries the tarball of `npm pack`, installed in a project outside the checkout. */
import { execFile } from "node:child_process";
import fs from "node:fs";
import { isBuiltin } from "node:module";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { promisify } from "node:util";
import { build } from "esbuild";
import ts from "typescript";
import { afterAll, beforeAll, expect, test } from "vitest";
import { readJson, ROOT } from "../../scripts/tools.js";
import { mockSnake } from "../support/battlesnakes.ts";
import { firstJsonLine, startProgram } from "../support/program.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { clientOfHost, hostArgs } from "../support/started-host.ts";
import { PATIENTLY, wanderer } from "../support/test-competition.ts";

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

const { bin, dependencies, exports } = readJson("package.json");
const project = fs.mkdtempSync(join(tmpdir(), "snakeyard user "));
const installed = join(project, "node_modules", "snakeyard");
let packedFiles: string[];

const node = (...args) => promisify(execFile)(process.execPath, args, { cwd: project });
const npm = (...args) =>
  node(process.env.npm_execpath, ...args, "--offline", "--ignore-scripts", "--cache=cache");
const snakeyard = (...args) => startProgram(args, {}, join(installed, bin.snakeyard));

beforeAll(async () => {
  const [{ filename, files }] = JSON.parse((await npm("pack", ROOT, "--json")).stdout);
  packedFiles = files.map(({ path }) => path);

  // Links stand in for the registry. The package can reach only what it declares.
  const links = Object.keys(dependencies).map((name) => [
    name,
    `file:${fs.realpathSync(join(ROOT, "node_modules", name))}`,
  ]);
  const manifest = { dependencies: Object.fromEntries(links) };
  fs.writeFileSync(join(project, "package.json"), JSON.stringify(manifest));
  await npm("install", filename, "--legacy-peer-deps", "--no-bin-links", "--no-audit");
});

afterAll(() => fs.rmSync(project, { recursive: true, force: true, maxRetries: 5 }));

test("it holds the build, and no source, test or map", () => {
  const isBuilt = (file) =>
    /^dist\/.*\.(c?js|d\.ts|css|html|wasm|wasm\.gz|bin|png|svg|webmanifest)$/.test(file);
  const others = packedFiles.filter((file) => !isBuilt(file) || file.includes(".test."));
  expect(others.sort()).toEqual([
    "LICENSE",
    "README.md",
    "dist/node/licences.txt",
    "dist/node/snakeyard.pyi",
    "dist/node/snakeyard.zip",
    "dist/sandbox/python-licences.txt",
    "dist/web/licences.txt",
    "dist/web/python-licences.txt",
    "package.json",
  ]);
});

test("it holds just the declarations that its exports lead to", () => {
  const needed = new Set([".", "./bot", "./twist"].map((entry) => join(exports[entry].types)));
  for (const file of needed) {
    const { importedFiles } = ts.preProcessFile(fs.readFileSync(join(installed, file), "utf8"));
    for (const { fileName } of importedFiles.filter(({ fileName }) => fileName.startsWith("."))) {
      needed.add(join(dirname(file), fileName.replace(/\.ts$/, ".d.ts")));
    }
  }
  const held = packedFiles.filter((file) => file.endsWith(".d.ts")).map((file) => join(file));
  expect(new Set(held)).toEqual(needed);
});

test("it depends on just the packages that it imports", async () => {
  const { metafile } = await build({
    absWorkingDir: installed,
    entryPoints: ["dist/node/*.js"],
    outdir: "unwritten",
    bundle: true,
    packages: "external",
    format: "esm",
    platform: "node",
    logLevel: "silent",
    metafile: true,
    write: false,
  });
  const imported = Object.values(metafile.outputs)
    .flatMap(({ imports }) => imports.map(({ path }) => path))
    .filter((name) => !isBuiltin(name))
    .map((name) => name.split("/", name.startsWith("@") ? 2 : 1).join("/"));
  expect(new Set(imported)).toEqual(new Set(Object.keys(dependencies)));
});

test("it holds the licences of the packages that are bundled into it, and of theirs", () => {
  const notices = fs.readFileSync(join(installed, "dist/node/licences.txt"), "utf8");
  for (const name of ["fastify", "ajv", "bullmq", "msgpackr", "undici", "@exodus/bytes"]) {
    const notice = notices.split("\n---\n\n").find((one) => one.startsWith(`${name}\n`));
    expect(notice, name).toMatch(/Copyright/);
  }
});

test("a project can import the library and the bot API, with types", async () => {
  fs.writeFileSync(join(project, "program.mts"), USERS_PROGRAM);
  const tsc = join(ROOT, "node_modules/typescript/bin/tsc");
  await node(tsc, "--strict", "--module", "nodenext", "program.mts");
  expect((await node("program.mjs")).stdout).toBe("1 up\n");
});

test("it serves the game, and checks a score", async () => {
  const args = ["--port", "0", "--no-open", "--json", "--data", scratchFolder()];
  const { url } = await firstJsonLine(snakeyard(...args));
  const [, script] = /<script[^>]* src="(.*?)"/.exec(await (await fetch(url)).text());
  expect((await fetch(new URL(script, url))).headers.get("content-type")).toContain("javascript");

  const body = fs.readFileSync(join(ROOT, "test/fixtures/replays/portal.json"));
  const answer = await fetch(`${url}/api/scores`, { method: "POST", body });
  expect(await answer.json()).toHaveProperty("id");
});

test("it ranks a sandboxed file and a Battlesnake server, and writes the report", async () => {
  const folder = scratchFolder({ "mine.ts": wanderer() });
  const server = await mockSnake();
  const args = [join(folder, "mine.ts"), server.url, "--games", "2", "--seed", "1"];
  const { status, stderr } = await snakeyard("tournament", ...args, "--out", join(folder, "out"))
    .ended;
  expect(status, stderr).toBe(0);

  const read = (file) => fs.readFileSync(join(folder, "out", file), "utf8");
  const played = { games: 2, faults: 0 };
  expect(JSON.parse(read("standings.json")).standings).toMatchObject([played, played]);
  expect(server.bodies("/start")).toHaveLength(2);
  const [, viewer] = /<script[^>]* src="([^"]*viewer\.js)"/.exec(read("report.html"));
  expect(read(viewer)).toBe(fs.readFileSync(join(ROOT, "dist/report/viewer.js"), "utf8"));
});

test("it hosts an event, whose ladder plays what is submitted", async () => {
  const host = await clientOfHost(snakeyard(...hostArgs(scratchFolder()), "--jobs", "1"));
  await host.enter("Ada");
  await host.enter("Bo");
  await expect.poll(async () => (await host.overview()).games, PATIENTLY).toBeGreaterThan(0);
});

test("the lock file ties no package to a registry", () => {
  expect(fs.readFileSync(join(ROOT, "package-lock.json"), "utf8")).not.toMatch(/"resolved": "\w+:/);
});
