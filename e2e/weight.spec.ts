import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { classic } from "../src/modes/classic.ts";
import { expect, test } from "./support/fixtures.ts";
import { BUILT_WEB } from "./support/static-host.ts";

const LIMIT_BYTES = 68_000;
/** Python is no part of it, and is fetched only by those who use it. */
const OFFLINE_LIMIT_BYTES = 2_160_000;

test("all that is fetched up to the first move weighs at most 68 kB gzipped", async ({
  app,
  page,
}) => {
  const bodies = [];
  page.on("response", (response) => {
    const type = response.request().resourceType();
    if (["document", "script", "stylesheet", "font"].includes(type)) bodies.push(response.body());
  });
  await app.open();
  await app.button("Play Classic").click();
  await app.play();
  await expect(page.getByText("to start")).toBeVisible();

  const sizes = (await Promise.all(bodies)).map((body) => gzipSync(body).length);
  const total = sizes.reduce((sum, size) => sum + size, 0);
  console.log(`Up to the first move: ${total} bytes gzipped, in ${sizes.length} files.`);
  expect(sizes.length).toBeGreaterThanOrEqual(3);
  expect(total).toBeLessThanOrEqual(LIMIT_BYTES);
});

test("the options' help, which the first download leaves out, is shown", async ({ app, page }) => {
  await app.open("#/play/classic");
  await app.setOptions({});
  const { label, help } = classic.options.edges;
  await expect(page.getByLabel(label, { exact: true })).toHaveAccessibleDescription(help);
});

test("all that a static host's visitor keeps for offline use weighs at most 2.16 MB gzipped", () => {
  const read = (path) => readFileSync(join(BUILT_WEB, path));
  const precached = Array.from(
    String(read("sw.js")).matchAll(/url:"([^"]+)"/g),
    ([, path]) => path,
  );
  const paths = [...new Set(precached), "sw.js", "sw-on-demand.js"];
  const total = paths.reduce((sum, path) => sum + gzipSync(read(path)).length, 0);
  console.log(`For offline use: ${total} bytes gzipped, in ${paths.length} files.`);
  expect(precached).toContain("index.html");
  expect(total).toBeLessThanOrEqual(OFFLINE_LIMIT_BYTES);
});
