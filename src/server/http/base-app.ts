import helmet from "@fastify/helmet";
import rateLimit from "@fastify/rate-limit";
import Fastify, { type FastifyInstance, type FastifyReply } from "fastify";
import { sendErrorsAsJson } from "./errors.ts";
import { checkHostAndOrigin, type HostPolicy } from "./origin-check.ts";
import { SECURITY_HEADERS } from "./security-headers.ts";
import { WebSocketOnlyRequest } from "./websocket-only-request.ts";

/** How long a client may take to send its request. */
const REQUEST_TIMEOUT_MS = 60_000;

/** An app with no routes yet, and with the error handling and the protection that all of ours share. */
export async function createBaseApp(
  hostPolicy: HostPolicy,
  warn: (message: string) => void,
): Promise<FastifyInstance> {
  const app = Fastify({
    http: { IncomingMessage: WebSocketOnlyRequest },
    requestTimeout: REQUEST_TIMEOUT_MS,
    // A browser holds spare connections open, and would keep Ctrl+C waiting.
    forceCloseConnections: true,
    // A malformed address fails before there is a route, and so before the error handler.
    frameworkErrors({ statusCode = 400, message }, _request, reply: FastifyReply) {
      void reply.code(statusCode).send({ error: message });
    },
  });
  sendErrorsAsJson(app, warn);
  await app.register(helmet, SECURITY_HEADERS);
  await app.register(rateLimit, { global: false });
  app.addHook("onRequest", (request, reply, done) => {
    void reply.header("cache-control", "no-store");
    checkHostAndOrigin(request.headers, hostPolicy);
    done();
  });

  return app;
}
