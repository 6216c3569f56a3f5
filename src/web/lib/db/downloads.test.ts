import "fake-indexeddb/auto";
import { gzipSync } from "node:zlib";
import { IDBFactory } from "fake-indexeddb";
import { afterEach, beforeEach, expect, test, vi } from "vitest";
import { FileGoneError, isAnyVersionKept, keptGzip } from "./downloads.ts";

const ZIPPED = gzipSync("whole");
const urlOf = (version) => `https://example.org/assets/python-a-${String(version).repeat(8)}.bin`;
const textOf = async (...args) => (await keptGzip(...args)).text();
const fetch = vi.fn();

beforeEach(() => {
  fetch
    .mockReset()
    .mockImplementation(
      async () => new Response(ZIPPED, { headers: { "content-length": ZIPPED.length } }),
    );
  vi.stubGlobal("fetch", fetch).stubGlobal("indexedDB", new IDBFactory());
});
afterEach(() => vi.unstubAllGlobals());

test("a file is fetched once, with its progress", async () => {
  const onProgress = vi.fn();
  expect([await textOf(urlOf(1), onProgress), await textOf(urlOf(1), onProgress)]).toEqual([
    "whole",
    "whole",
  ]);
  expect(fetch).toHaveBeenCalledOnce();
  expect(onProgress.mock.calls).toEqual([
    [0, null],
    [ZIPPED.length, ZIPPED.length],
  ]);
});

test("the two latest versions are kept", async () => {
  for (const version of [1, 2, 3, 2, 3, 1]) await textOf(urlOf(version));
  expect(fetch.mock.calls.map(([url]) => url)).toEqual([1, 2, 3, 1].map(urlOf));
  expect(await isAnyVersionKept(urlOf(9))).toBe(true);
});

test.each([
  ["cut short", new Response(ZIPPED.subarray(0, 12)), Error],
  ["a login page", new Response("<p>", { headers: { "content-type": "text/html" } }), "not served"],
  ["gone", new Response("", { status: 404 }), FileGoneError],
])("one that is %s is not kept", async (_what, response, error) => {
  fetch.mockResolvedValueOnce(response);
  await expect(textOf(urlOf(1))).rejects.toThrow(error);
  expect(await isAnyVersionKept(urlOf(1))).toBe(false);
  expect(await textOf(urlOf(1))).toBe("whole");
});

test("where storage is blocked it is still fetched", async () => {
  vi.stubGlobal("indexedDB", undefined);
  expect(await textOf(urlOf(1))).toBe("whole");
});
