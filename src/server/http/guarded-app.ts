import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { answerErrorsAsJson } from "./errors.ts";
import { type Audience, refuseStrangers } from "./request-guard.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 60_000;

/** An app with no routes yet, and with all that protects any route of ours. */
export async function createGuardedApp(
  audience: Audience,
  warn: (message: string) => void,
): Promise<FastifyInstance> {
  const app = Fastify({
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A browser holds spare connections open, and would keep Ctrl+C waiting.
    forceCloseConnections: true,
    // A malformed address fails before there is a route, and so before the error handler.
    frameworkErrors({ statusCode = 400, message }, _request, reply: FastifyReply) {
      void reply.code(statusCode).send({ error: message });
    },
  });
  answerErrorsAsJson(app, warn);
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(rateLimit, { global: false });
  app.addHook("onRequest", (request, reply, done) => {
    void reply.header("cache-control", "no-store");
    refuseStrangers(request.headers, audience);
    done();
  });

  return app;
}
