import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { expect } from "@playwright/test";

const AXE = readFileSync(createRequire(import.meta.url).resolve("axe-core/axe.min.js"), "utf8");

const THEMES = {
  light: { colorScheme: "light", contrast: "no-preference" },
  dark: { colorScheme: "dark", contrast: "no-preference" },
  contrast: { colorScheme: "dark", contrast: "more" },
};

/** A theme changes only colours, so the other rules need not run again. */
const COLOUR_RULES = ["color-contrast", "link-in-text-block"];

/** Runs axe on the page as it stands, in each theme. It needs the page's clock to be running. */
export async function expectAccessible(page, screen) {
  if (!(await page.evaluate(() => "axe" in window))) await page.evaluate(`${AXE}; null`);
  for (const [theme, media] of Object.entries(THEMES)) {
    await page.emulateMedia({ ...media, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    const options = {
      resultTypes: ["violations"],
      ...(theme !== "light" && { runOnly: COLOUR_RULES }),
    };
    const violations = await page.evaluate(
      async (chosen) => (await window.axe.run(chosen)).violations,
      options,
    );
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${theme}`).toEqual([]);
  }
  await page.emulateMedia({ ...THEMES.light, reducedMotion: "no-preference" });
}
