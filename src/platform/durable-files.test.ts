import { readdirSync, readFileSync } from "node:fs";
import { mkdir, rename } from "node:fs/promises";
import { join } from "node:path";
import { afterEach, expect, test, vi } from "vitest";
import { scratchFolder } from "../../test/support/scratch-folder.ts";
import { replaceFile } from "./durable-files.ts";
import { makeFolder } from "./make-folder.ts";
import { describeFileError, plainMessageOf } from "./system-errors.ts";

vi.mock("node:fs/promises", { spy: true });

const failure = (code, syscall, more = {}) =>
  Object.assign(new Error(`${code}: raw`), { code, syscall, ...more });

afterEach(() => {
  vi.resetAllMocks();
  vi.useRealTimers();
});

test.each(["EPERM", "EACCES", "EBUSY"])(
  "a file held for a moment (%s) is replaced",
  async (code) => {
    const folder = scratchFolder({ "a.csv": "old" });
    const held = failure(code, "rename");
    vi.mocked(rename).mockRejectedValueOnce(held).mockRejectedValueOnce(held);
    await replaceFile(join(folder, "a.csv"), "new");
    expect(readFileSync(join(folder, "a.csv"), "utf8")).toBe("new");
    expect(readdirSync(folder)).toEqual(["a.csv"]);
  },
);

test.each([
  ["EPERM", "another program has it open, or it is read-only"],
  ["ENOSPC", "the disk is full"],
])("a rename that keeps failing with %s leaves the old file, and no other", async (code, words) => {
  const folder = scratchFolder({ "a.csv": "old" });
  vi.mocked(rename).mockRejectedValue(failure(code, "rename"));
  vi.useFakeTimers({ toFake: ["setTimeout", "clearTimeout"] }).setTimerTickMode("nextTimerAsync");
  expect(await replaceFile(join(folder, "a.csv"), "new").catch(describeFileError)).toBe(words);
  expect(readFileSync(join(folder, "a.csv"), "utf8")).toBe("old");
  expect(readdirSync(folder)).toEqual(["a.csv"]);
});

test("a folder is made with those above it, by several callers at once", async () => {
  const path = join(scratchFolder(), "a", "b", "c");
  await Promise.all([makeFolder(path), makeFolder(path)]);
  expect(readdirSync(path)).toEqual([]);
});

test("a folder on a read-only disk is refused as such", async () => {
  vi.mocked(mkdir)
    .mockRejectedValueOnce(failure("ENOENT", "mkdir"))
    .mockRejectedValueOnce(failure("EROFS", "mkdir"));
  const path = join(scratchFolder(), "a", "b");
  expect(await makeFolder(path).catch(describeFileError)).toBe("the disk is read-only");
});

test.each([
  [failure("ENOSPC", "write"), "Can't write: the disk is full."],
  [failure("EROFS", "open", { path: "a" }), 'Can\'t use "a": the disk is read-only.'],
  [failure("ENOSPC", "copyfile", { path: "a", dest: "b" }), 'Can\'t use "b": the disk is full.'],
  [new Error("Something else."), "Something else."],
])("an error that nothing caught is put in plain words: %s", (error, words) => {
  expect(plainMessageOf(error)).toBe(words);
});
