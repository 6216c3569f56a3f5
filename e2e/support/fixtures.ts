import { test as base, expect } from "@playwright/test";
import { Server } from "./server.ts";
import { startStaticHost } from "./static-host.ts";
import { AppPage } from "./app-page.ts";

export { expect };

export const test = base.extend({
  server: async ({}, use) => {
    const server = await new Server().start();
    await use(server);
    await server.remove();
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
