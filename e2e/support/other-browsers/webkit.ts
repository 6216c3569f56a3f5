/** WebKitGTK over WebDriver. It has no headless mode, so it gets an X server of its own. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { text } from "node:stream/consumers";
import { Builder, By, Key } from "selenium-webdriver";
import { findFreePort } from "selenium-webdriver/net/portprober.js";
import { DriverService } from "selenium-webdriver/remote/index.js";

const START_LIMIT_MS = 100_000;

/** Calls `use` with the driver that a `DriverPage` needs. */
export async function withWebKit(programs, { home, viewport }, use) {
  await withDisplay(programs.xvfb, viewport, async (display) => {
    const port = await findFreePort();
    const service = new DriverService(programs.driver, {
      port,
      hostname: "127.0.0.1",
      args: [`--port=${port}`],
      env: {
        PATH: process.env.PATH,
        HOME: home,
        DISPLAY: display,
        // With no GPU, imitating one takes much of the processor.
        WEBKIT_DISABLE_COMPOSITING_MODE: "1",
      },
    });
    try {
      await withSession(await service.start(START_LIMIT_MS), viewport, use);
    } finally {
      await service.kill();
    }
  });
}

async function withDisplay(program, { width, height }, use) {
  // It takes a display that is free, and prints its number when it is ready.
  const flags = ["-displayfd", "1", "-nolisten", "tcp", "-screen", "0", `${width}x${height}x24`];
  const xvfb = spawn(program, flags, { stdio: ["ignore", "pipe", "pipe"] });
  // It complains of every display that is taken, which matters only if it finds none.
  const complaints = text(xvfb.stderr);
  try {
    for await (const number of createInterface(xvfb.stdout)) return await use(`:${number}`);
    throw new Error(`Xvfb did not start: ${await complaints}`);
  } finally {
    if (xvfb.kill()) await once(xvfb, "exit");
  }
}

async function withSession(address, viewport, use) {
  const session = await new Builder()
    .disableEnvironmentOverrides()
    .usingServer(address)
    .withCapabilities({ browserName: "MiniBrowser" })
    .build();
  const type = (keys) => session.actions().sendKeys(keys).perform();
  try {
    await session.manage().window().setRect(viewport);
    await use({
      goto: (url) => session.get(url),
      evaluate: (script, argument) => session.executeScript(script, argument),
      click: (xpath) => session.findElement(By.xpath(xpath)).click(),
      type,
      // Selenium's name for ArrowUp is ARROW_UP.
      press: (key) => type(Key[key.replace(/\B[A-Z]/g, "_$&").toUpperCase()]),
      selectAll: () =>
        session.actions().keyDown(Key.CONTROL).sendKeys("a").keyUp(Key.CONTROL).perform(),
      screenshot: async () => Buffer.from(await session.takeScreenshot(), "base64"),
    });
  } finally {
    await session.quit();
  }
}
