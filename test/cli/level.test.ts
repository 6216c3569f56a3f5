import { expect, test } from "vitest";
import { formatLevel, parseLevel } from "../../src/index.ts";
import { CAMPAIGN, NEW_NIBBLES, NSNAKE, OURS, TWISTED_CAMPAIGN } from "../support/level-files.ts";
import { startProgram } from "../support/program.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFile } from "../support/scratch-folder.ts";

const level = (command, content, ...flags) =>
  runCommand("level", command, scratchFile(content), ...flags);
const jsonLines = (stdout) =>
  stdout
    .trim()
    .split("\n")
    .map((line) => JSON.parse(line));

test("check says what a file is", async () => {
  const { status, stdout } = await level(
    "check",
    Buffer.from(`\uFEFF${NEW_NIBBLES}`, "utf16le"),
    "--json",
  );
  const counts = { width: 92, height: 66, walls: 11, starts: 2, portals: 16 };
  expect([status, JSON.parse(stdout)]).toEqual([
    0,
    { valid: true, format: "GNOME Nibbles", name: "file", ...counts, problems: [] },
  ]);
});

test("check places every problem, and only an error fails", async () => {
  const warned = "goal: 1\nedges: solid\n<...\n....\n....\n....";
  expect(await level("check", warned)).toMatchObject({ status: 0 });
  expect(await level("check", `${warned}\n...A`)).toMatchObject({
    status: 1,
    stdout: `Not valid: "Untitled" (Snakeyard), 4×5, with 0 walls, 1 start and 1 portal.
  Line 7, column 4: error: This portal has no destination. Portal "A" needs a destination "a".
  Line 3, column 1: warning: This start snake faces a wall.
`,
  });
});

test("check has a line for each level of a campaign, and one for a text that is no level", async () => {
  const { stdout } = await level("check", CAMPAIGN, "--json");
  expect(jsonLines(stdout)).toMatchObject([{ name: "Zoë's 庭" }, { name: "Second" }]);
  const broken = await level("check", OURS.replace("#", "*"), "--json");
  expect([broken.status, JSON.parse(broken.stdout)]).toMatchObject([
    1,
    { valid: false, width: null, problems: [{ severity: "error", line: 6, column: 1 }] },
  ]);
});

test("convert prints our format, or nothing", async () => {
  expect(await level("convert", NSNAKE)).toMatchObject({
    status: 0,
    stdout: formatLevel(parseLevel(NSNAKE)),
  });
  expect(await level("convert", CAMPAIGN.replaceAll("\n", "\r"))).toMatchObject({
    stdout: CAMPAIGN,
  });
  expect(await level("convert", OURS.replace("a.", ".."))).toMatchObject({
    status: 2,
    stdout: "",
    stderr: expect.stringContaining("Line 6, column 3: this portal has no destination."),
  });
});

test("a file over 16 MB is refused", async () => {
  expect(await level("check", Buffer.alloc(16 * 1024 * 1024 + 1, "#"))).toMatchObject({
    status: 2,
    stderr: expect.stringContaining("larger than 16 MB"),
  });
});

test("match plays a campaign file, but not as another mode's board", async () => {
  const match = (mode) =>
    runCommand("match", "careful", "--mode", mode, "--seed", "1", "--json", "--level", file);
  const open = "---\ngoal: 2\n>.....\n......\n......\n......\n";
  const file = scratchFile(`snakeyard-campaign: 1\nname: Pair\n${open}${open}`);
  const { winners, players } = JSON.parse((await match("campaign")).stdout);
  expect(winners).toEqual([0]);
  expect(players[0].score).toBeGreaterThanOrEqual(4);
  expect(await match("classic")).toMatchObject({
    status: 2,
    stderr: expect.stringContaining('"Pair" is a campaign of 2 levels'),
  });
});

test.each(["check", "convert"])("%s holds one level of a campaign at a time", async (command) => {
  // Together, the cells of these levels would take twice the memory that is allowed here.
  const level = `---\n${">".padEnd(256, ".")}\n${`${"#".repeat(256)}\n`.repeat(255)}`;
  const path = scratchFile(`snakeyard-campaign: 1\n${level.repeat(32)}`);
  const { ended } = startProgram(["level", command, path], {
    NODE_OPTIONS: "--max-old-space-size=48",
  });
  expect(await ended).toMatchObject({ status: 0, stderr: "" });
});

test("convert keeps twists, and check names them", async () => {
  const saved = `\uFEFF${TWISTED_CAMPAIGN.replaceAll("\n", "\r\n")}`;
  expect(await level("convert", saved)).toMatchObject({ status: 0, stdout: TWISTED_CAMPAIGN });
  expect(jsonLines((await level("check", saved, "--json")).stdout)).toMatchObject(
    ["rich.js", "walls", "rich.js"].map((twist) => ({ valid: true, twists: [twist] })),
  );
});

test.each([
  ["does not load", "const fine = 1;\nconst = 2;"],
  [
    "fails at the start",
    'export function start(game) {\n  game.place("wall", { x: 99, y: 0 });\n}',
  ],
])("check gives the file's own line for a twist that %s", async (_, source) => {
  const { status, stdout } = await level("check", `${OURS}=== twist: a.js\n${source}\n=== end`);
  expect(status).toBe(1);
  expect(stdout).toMatch(/Line 12, column 1: error: .*a\.js:2/);
});

test("match runs a file's twists, each in its own levels", async () => {
  const flags = ["--mode", "campaign", "--seed", "1", "--json", "--level"];
  const { stdout } = await runCommand("match", "careful", ...flags, scratchFile(TWISTED_CAMPAIGN));
  const { winners, players } = JSON.parse(stdout);
  expect(winners).toEqual([0]);
  // Each meal is worth 1, and 100 more in the two levels of Rich. The bot may eat more than the goal.
  const [meals, richMeals] = [players[0].score % 100, Math.floor(players[0].score / 100)];
  expect(richMeals).toBeGreaterThanOrEqual(2);
  expect(meals).toBeGreaterThan(richMeals);
});

test("--level twists is the second campaign", async () => {
  const flags = ["--mode", "campaign", "--seed", "1", "--json", "--level", "twists"];
  const { winners, players } = JSON.parse((await runCommand("match", "careful", ...flags)).stdout);
  expect(winners).toEqual([0]);
  expect(players[0].score).toBeGreaterThan(30);
  expect((await runCommand("level", "check", "twists")).stdout).toContain("Twists and Turns");
  const { status, stderr } = await runCommand("match", "careful", "--level", "twists");
  expect([status, stderr]).toEqual([2, expect.stringContaining("with --mode campaign")]);
});
