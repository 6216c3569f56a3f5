import { join } from "node:path";
import { expect, test } from "vitest";
import { scratchFile, scratchFolder } from "../../test/support/scratch-folder.ts";
import { InputError } from "../util/errors.ts";
import { readTextFile } from "./read-file.ts";

test.each([
  ["UTF-8", Buffer.from("{Zoë}")],
  ["UTF-8 with a mark", Buffer.from("\uFEFF{Zoë}")],
  ["UTF-16", Buffer.from("\uFEFF{Zoë}", "utf16le")],
])("reads %s", async (_encoding, bytes) => {
  expect(await readTextFile(scratchFile(bytes), 100, "level")).toBe("{Zoë}");
});

test("reads Windows-1252, but for its accents", async () => {
  const path = scratchFile(Buffer.from("{Zoë}", "latin1"));
  expect(await readTextFile(path, 100, "level")).toBe("{Zo�}");
});

test("takes a file of exactly the limit, and refuses one byte more", async () => {
  expect(await readTextFile(scratchFile("a".repeat(1024)), 1024, "level")).toHaveLength(1024);
  await expect(readTextFile(scratchFile("a".repeat(1025)), 1024, "level")).rejects.toThrow(
    /^Can't read the level ".*": it is larger than 1 kB\.$/,
  );
});

test("says why a file can't be read", async () => {
  const folder = scratchFolder();
  const missing = readTextFile(join(folder, "gone"), 10, "level");
  await expect(missing).rejects.toThrow(InputError);
  await expect(missing).rejects.toThrow("there is no such file");
  await expect(readTextFile(folder, 10, "level")).rejects.toThrow("a folder stands where");
});
