import { expect, test as base } from "@playwright/test";
import { AppPage } from "./app-page.ts";
import { throttleFrames } from "./frame-rate.ts";
import { Server } from "./server.ts";
import { startStaticHost } from "./static-host.ts";

export { expect };

export const test = base.extend({
  /** A server takes a second to start, so one that a test leaves clean goes to the next. */
  spare: [
    async ({}, use) => {
      const spare = { server: null };
      await use(spare);
      await spare.server?.remove();
    },
    { scope: "worker" },
  ],

  server: async ({ spare, context }, use, testInfo) => {
    const server = spare.server ?? (await new Server().start());
    spare.server = null;
    let uploads = 0;
    context.on("request", (request) => request.method() === "POST" && uploads++);
    await use(server);
    // An upload that is still on its way would count for the next test.
    for (const page of context.pages()) await page.close();
    if (testInfo.status === "passed" && server.isClean() && server.replays().length === uploads) {
      server.forgetScores();
      spare.server = server;
    } else {
      await server.remove();
    }
  },

  context: async ({ context }, use) => {
    await throttleFrames(context);
    await use(context);
  },

  /** Opens a page with storage of its own, as another person's browser has. */
  newBrowser: async ({ browser }, use) => {
    const contexts = [];
    await use(async (options) => {
      const context = await browser.newContext(options);
      contexts.push(context);
      await throttleFrames(context);
      return context.newPage();
    });
    for (const context of contexts) await context.close();
  },

  staticHost: async ({}, use) => {
    const host = await startStaticHost();
    await use(host);
    await host.stop();
  },

  /** Any error that a page does not catch fails its test. */
  page: async ({ page }, use) => {
    const errors = [];
    page.on("pageerror", (error) => errors.push(error));
    await use(page);
    expect(errors).toEqual([]);
  },

  app: async ({ page, server }, use) => {
    await use(new AppPage(page, server));
  },
});
