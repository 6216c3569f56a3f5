import { join } from "node:path";
import fastifyStatic from "@fastify/static";
import { expect } from "@playwright/test";
import Fastify from "fastify";

export const BUILT_WEB = join(import.meta.dirname, "../../dist/web");

/** A plain file server that has the built web app under a sub-path, as GitHub Pages would. */
export async function startStaticHost(root = BUILT_WEB) {
  const app = Fastify({ forceCloseConnections: true });
  const asked = [];
  app.addHook("onRequest", async ({ url }) => void asked.push(url));
  await app.register(fastifyStatic, { root, prefix: "/some/path/" });
  const origin = await app.listen({ host: "127.0.0.1", port: 0 });
  return { url: `${origin}/some/path/`, asked, stop: () => app.close() };
}

export async function expectKept(page) {
  await expect.poll(() => page.evaluate(() => !!navigator.serviceWorker.controller)).toBe(true);
}
