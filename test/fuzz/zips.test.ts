import { writeFileSync } from "node:fs";
import { join } from "node:path";
import fc from "fast-check";
import { strToU8, zipSync } from "fflate";
import { expect } from "vitest";
import { listFiles } from "../../src/runners/grading/file-listing.ts";
import { groupByStudent } from "../../src/runners/grading/group-by-student.ts";
import { StudentCode } from "../../src/runners/grading/student-code.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { expectNoCrash, fuzz } from "./fuzz.ts";
import { mutatedText } from "./mutations.ts";

const BOT = strToU8('import parts\ndef move(turn):\n    return "up"\n');
const TASK = { kind: "bot", codeId: "bot" };
const NAMES = [
  "Ada Lovelace_123_assignsubmission_file/bot.py",
  "Ada Lovelace_123_assignsubmission_file/parts.py",
  "hoppergrace_LATE_12_34_bot-1.py",
  "Zoë Adler - Week 1.py",
  "week 1/Émile/bot (2).py",
];

/** One character for each byte, so that the edits of text apply. */
const zipOf = (files, level) =>
  Buffer.from(zipSync(files, { level, mtime: "2026-01-31T12:00:00" })).toString("latin1");
const filesNamed = (names) => Object.fromEntries(names.map((name) => [name, BOT]));
const bytesOf = (zip) => Buffer.from(zip, "latin1");

/** An edit that moves bytes spoils every offset, so these only overwrite. */
const withBytesChanged = (zip) =>
  fc
    .array(fc.noBias(fc.tuple(fc.nat(zip.length - 1), fc.nat(255))), { minLength: 1, maxLength: 6 })
    .map((edits) => edits.reduce((bytes, [at, byte]) => bytes.fill(byte, at, at + 1), bytesOf(zip)))
    .map((bytes) => bytes.toString("latin1"));

const samples = [0, 6].map((level) => zipOf(filesNamed(NAMES), level));
const damaged = fc.oneof(mutatedText(samples), ...samples.map(withBytesChanged));
const nested = damaged.map((zip) => zipOf({ "Ada.zip": bytesOf(zip), "ben.py": BOT }, 0));
const oddlyNamed = mutatedText([NAMES.join("\n")]).map((names) =>
  zipOf(filesNamed(names.split("\n")), 0),
);

let folder;
fuzz("zips", fc.oneof(damaged, nested, oddlyNamed), async (zip) => {
  const path = join((folder ??= scratchFolder()), "class.zip");
  writeFileSync(path, bytesOf(zip));
  const listing = await listFiles(path);
  try {
    for (const { name, files } of groupByStudent(listing.files, ["Week 1"]).submissions) {
      expect(name).not.toBe("");
      const code = await StudentCode.read(files);
      expectNoCrash(code.describeMissing(TASK));
      for (const { problem = "" } of code.candidatesFor(TASK, ["bot"])) expectNoCrash(problem);
    }
  } finally {
    listing.close();
  }
});
