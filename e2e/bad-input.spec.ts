import { expect, test } from "./support/fixtures.ts";

const ADDRESSES = {
  "#/play/tetris": /Mode must be "classic", .* not "tetris"/,
  "#/play/classic?seed=soon": /The seed must be a whole number .* not "soon"/,
  "#/nowhere": /no page at this address/,
};

for (const [hash, message] of Object.entries(ADDRESSES)) {
  test(`${hash} says what is wrong with it`, async ({ app, page }) => {
    await app.open(hash);
    await expect(page.getByRole("alert")).toHaveText(message);
  });
}

test("options that can't be played are named, and can be put right", async ({ app, page }) => {
  await app.open("#/play/classic");
  await app.setOptions({ Width: 3 });
  await expect(page.getByRole("alert")).toHaveText(/“Width” must be a whole number from 4 to 256/);
  await expect(app.button("Play")).toBeDisabled();

  await page.getByLabel("Width").fill("6");
  await page.getByLabel("Obstacles").fill("90");
  await expect(page.getByRole("alert")).toHaveText(/no room for 90 obstacles on a 6×15 board/);

  await app.button("Reset to the defaults").click();
  await expect(app.button("Play")).toBeEnabled();
});
