import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { VERSION } from "../node/installation.ts";
import { type About, ABOUT_PATH } from "../protocol/server-info.ts";
import { answerErrorsAsJson } from "./http-errors.ts";
import { addPages } from "./pages.ts";
import { type Audience, refuseStrangers } from "./request-guard.ts";
import { scoreRoutes, type ScoreServices } from "./score-routes.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";

export interface AppParts extends ScoreServices {
  /** The folder of the built web app. */
  pages: string;
  audience: Audience;
  publicUrl?: string;
}

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 60_000;

/** Every route, not yet listening. */
export async function createApp({
  pages,
  audience,
  publicUrl,
  ...services
}: AppParts): Promise<FastifyInstance> {
  const app = Fastify({
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A browser holds spare connections open, and would keep Ctrl+C waiting.
    forceCloseConnections: true,
    // A malformed address fails before there is a route, and so before the error handler.
    frameworkErrors({ statusCode = 400, message }, _request, reply: FastifyReply) {
      void reply.code(statusCode).send({ error: message });
    },
  });
  answerErrorsAsJson(app, services.warn);
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(rateLimit, { global: false });
  app.addHook("onRequest", (request, reply, done) => {
    void reply.header("cache-control", "no-store");
    refuseStrangers(request.headers, audience);
    done();
  });

  const info = { version: VERSION, publicUrl };
  app.get(ABOUT_PATH, (): About => ({ name: "snakeyard", ...info }));
  await addPages(app, pages, info);
  await app.register(scoreRoutes, services);
  return app;
}
