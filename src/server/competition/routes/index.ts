import type { FastifyInstance } from "fastify";
import { ORGANISER_PATH } from "../../../protocol/competition/organiser.ts";
import { HttpError } from "../../http/errors.ts";
import { acceptJson } from "../../http/read-request.ts";
import { RoomError } from "../../rooms/room-error.ts";
import { STATUS_OF_ROOM_ERROR } from "../../rooms/routes.ts";
import { CompetitionError, type CompetitionErrorKind } from "../competition-error.ts";
import type { CompetitionServices } from "../open-competition.ts";
import { organiserRoutes } from "./organiser.ts";
import { addParticipantRoutes } from "./participant.ts";
import { addPublicRoutes } from "./public.ts";

/** For each address, and a whole classroom may be behind one. */
const RATE_LIMIT = { max: 60_000, timeWindow: "1 minute" };

const STATUS_OF_ERROR: Record<CompetitionErrorKind, number> = {
  "unknown-token": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
  "too-large": 413,
  "storage-failed": 500,
  busy: 503,
  "disk-full": 507,
};

export async function addCompetitionRoutes(
  app: FastifyInstance,
  services: CompetitionServices,
): Promise<void> {
  await app.register(async (routes) => {
    // What this throws goes on to the app's handler.
    routes.setErrorHandler((error) => {
      if (error instanceof RoomError)
        throw new HttpError(STATUS_OF_ROOM_ERROR[error.kind], error.message);
      if (!(error instanceof CompetitionError)) throw error;
      throw new HttpError(STATUS_OF_ERROR[error.kind], error.message);
    });
    routes.addHook("onRequest", routes.rateLimit(RATE_LIMIT));
    acceptJson(routes);
    addPublicRoutes(routes, services);
    addParticipantRoutes(routes, services);
    await routes.register(organiserRoutes, { ...services, prefix: ORGANISER_PATH });
  });
}
