/** Firefox over WebDriver BiDi, as Debian has no geckodriver and Playwright needs its own build. */
import puppeteer from "puppeteer-core";

const SHORTCUT_KEY = process.platform === "darwin" ? "Meta" : "Control";

/** Calls `use` with the driver that a `DriverPage` needs. */
export async function withFirefox(executablePath, { home, viewport }, use) {
  const browser = await puppeteer.launch({
    browser: "firefox",
    executablePath,
    env: { ...process.env, HOME: home },
    // The test's own limit applies.
    timeout: 0,
  });
  try {
    const [page] = await browser.pages();
    page.setDefaultTimeout(0);
    await page.setViewport(viewport);
    await use({
      goto: (url) => page.goto(url),
      evaluate: (script, argument) => page.evaluate(script, argument),
      click: (xpath) => page.locator(`xpath/${xpath}`).click(),
      type: (text) => page.keyboard.type(text),
      press: (key) => page.keyboard.press(key),
      selectAll: async () => {
        await page.keyboard.down(SHORTCUT_KEY);
        await page.keyboard.press("a");
        await page.keyboard.up(SHORTCUT_KEY);
      },
      screenshot: async () => Buffer.from(await page.screenshot()),
    });
  } finally {
    await browser.close();
  }
}
