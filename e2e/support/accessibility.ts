import { AxeBuilder } from "@axe-core/playwright";
import { expect } from "@playwright/test";

const THEMES = {
  light: { colorScheme: "light", contrast: "no-preference" },
  dark: { colorScheme: "dark", contrast: "no-preference" },
  contrast: { colorScheme: "dark", contrast: "more" },
};

/** Runs axe on the page as it stands, in each theme. It needs the page's clock to be running. */
export async function expectAccessible(page, screen) {
  for (const [theme, media] of Object.entries(THEMES)) {
    await page.emulateMedia({ ...media, reducedMotion: "reduce" });
    await expect(page.locator("html")).toHaveAttribute("data-theme", theme);
    const { violations } = await new AxeBuilder({ page }).setLegacyMode().analyze();
    const found = violations.flatMap(({ id, nodes }) => nodes.map(({ html }) => `${id}: ${html}`));
    expect.soft(found, `${screen}, ${theme}`).toEqual([]);
  }
  await page.emulateMedia({ ...THEMES.light, reducedMotion: "no-preference" });
}
