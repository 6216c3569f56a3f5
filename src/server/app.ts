import type { FastifyInstance } from "fastify";
import { VERSION } from "../platform/installation.ts";
import { type About, ABOUT_PATH } from "../protocol/server-info.ts";
import { createBaseApp } from "./http/base-app.ts";
import type { HostPolicy } from "./http/origin-check.ts";
import { addPages } from "./http/pages.ts";
import { scoreRoutes, type ScoreServices } from "./scores/score-routes.ts";

interface AppParts extends ScoreServices {
  /** The folder of the built web app. */
  pages: string;
  hostPolicy: HostPolicy;
  publicUrl?: string;
  hostsEvent?: true;
}

/** Every route, not yet listening. */
export async function createApp(parts: AppParts): Promise<FastifyInstance> {
  const { pages, hostPolicy, publicUrl, hostsEvent, ...services } = parts;
  const app = await createBaseApp(hostPolicy, services.warn);
  const info = { version: VERSION, publicUrl, hostsEvent };
  app.get(ABOUT_PATH, (): About => ({ name: "snakeyard", ...info }));
  await addPages(app, pages, info);
  await app.register(scoreRoutes, services);
  return app;
}
