import type { FastifyInstance, FastifyRequest } from "fastify";
import { formatBytes } from "../../platform/read-file.ts";
import { codeOf } from "../../platform/system-errors.ts";
import type { ErrorAnswer } from "../../protocol/server-info.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { quote } from "../../util/text.ts";

/** A refusal whose message is meant for the client. */
export class HttpError extends Error {
  readonly statusCode: number;

  constructor(statusCode: number, message: string) {
    super(message);
    this.statusCode = statusCode;
  }
}

/** Makes every error an `{error}` with a fitting status, and tells `warn` of the server's own. */
export function sendErrorsAsJson(app: FastifyInstance, warn: (message: string) => void): void {
  app.setNotFoundHandler(({ method, url }) => {
    throw new HttpError(404, `There is no ${method} ${quote(url)} here.`);
  });

  app.setErrorHandler((thrown, request, reply): ErrorAnswer => {
    const error = codeOf(thrown) === "FST_ERR_CTP_BODY_TOO_LARGE" ? tooLarge(request) : thrown;
    const status = statusOf(error);
    // What we did not foresee may hold paths and the like, which are not for the client.
    const isExpected = status < 500 || error instanceof HttpError;
    if (!isExpected) warn(`A request failed: ${messageOf(error)}`);
    // A file that failed to be sent may have set these for itself.
    void reply.code(status).type("application/json").header("cache-control", "no-store");
    return { error: isExpected ? messageOf(error) : "The server failed. Its terminal says why." };
  });
}

/** Fastify's own message does not say what the limit is. */
function tooLarge({ routeOptions }: FastifyRequest): HttpError {
  return new HttpError(413, `The body is larger than ${formatBytes(routeOptions.bodyLimit)}.`);
}

function statusOf(error: unknown): number {
  if (error instanceof InputError) return 400;
  const hasStatus = error instanceof Error && "statusCode" in error;
  return hasStatus && typeof error.statusCode === "number" ? error.statusCode : 500;
}
