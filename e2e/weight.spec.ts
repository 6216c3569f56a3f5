import { gzipSync } from "node:zlib";
import { expect, test } from "./support/fixtures.ts";

/** The first release's. */
const LIMIT_BYTES = 78_700;

test("all that is fetched up to the first move weighs at most 78.7 kB gzipped", async ({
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
