import { randomUUID } from "node:crypto";
import fs from "node:fs";
import { join } from "node:path";
import { expect, test } from "vitest";
import { ScoreStore } from "../../src/server/scores/score-store.ts";
import { runCommand } from "../support/run-command.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { harmless } from "./matches.ts";

const CALL = "tournament greedy random --mode battlesnake --seed 1 --games 2 --out".split(" ");

/** Leaves what a kill in the middle of a write would. */
function leaveTempFile(folder, name, hoursAgo) {
  const temp = `${name}.${randomUUID()}.tmp`;
  const time = new Date(Date.now() - hoursAgo * 3_600_000);
  fs.writeFileSync(join(folder, temp), "half");
  fs.utimesSync(join(folder, temp), time, time);
  return temp;
}

const tempFilesIn = (folder) =>
  fs
    .readdirSync(folder)
    .filter((name) => name.endsWith(".tmp"))
    .sort();

test("a result that can't be written keeps back neither the standings nor the other files", async () => {
  const out = scratchFolder();
  const { stdout } = await runCommand(...CALL, out);
  const csv = join(out, "standings.csv");
  for (const path of [csv, join(out, "report.html")]) fs.rmSync(path);
  fs.mkdirSync(csv);

  const blocked = await runCommand(...CALL, out);
  expect(blocked).toMatchObject({ status: 1, stdout });
  expect(blocked.stderr).toContain(`error: Can't write ${JSON.stringify(csv)}: `);
  expect(blocked.stderr).toContain("run the same command again");
  expect(fs.existsSync(join(out, "report.html"))).toBe(true);
  expect(tempFilesIn(out)).toEqual([]);

  fs.rmdirSync(csv);
  expect(await runCommand(...CALL, out)).toMatchObject({ status: 0, stdout });
  expect(fs.readFileSync(csv, "utf8")).toContain("greedy");
});

test("a tournament removes its own left-over drafts, and no others", async () => {
  const out = scratchFolder();
  leaveTempFile(out, "tournament.json", 0);
  const foreign = leaveTempFile(out, "essay.doc", 1);
  await runCommand(...CALL, out);
  expect(tempFilesIn(out)).toEqual([foreign]);
});

test("a match removes the old drafts of its replays", async () => {
  const folder = scratchFolder();
  leaveTempFile(folder, "duel-7.json", 1);
  const foreign = leaveTempFile(folder, "other.json", 1);
  await runCommand(
    "match",
    "random",
    ...harmless(1).split(" "),
    "--replay",
    join(folder, "duel.json"),
  );
  expect(tempFilesIn(folder)).toEqual([foreign]);
});

test("a server removes old drafts, and spares one that another may be writing", async () => {
  const data = scratchFolder({ "replays/a.json": "{}" });
  const replays = join(data, "replays");
  leaveTempFile(data, "scores.jsonl", 1);
  leaveTempFile(replays, "b.json", 1);
  const fresh = leaveTempFile(replays, "c.json", 0);
  await ScoreStore.open(data, () => undefined);
  expect([...tempFilesIn(data), ...fs.readdirSync(replays).sort()]).toEqual(["a.json", fresh]);
});
