import type { FastifyInstance } from "fastify";
import { resolveSetup } from "../../game/setup.ts";
import { describeFileError } from "../../platform/system-errors.ts";
import {
  type LeaderboardQuery,
  type LeaderboardResponse,
  MAX_POSTED_BYTES,
  REPLAYS_PATH,
  type ScoreReceipt,
  SCORES_PATH,
} from "../../protocol/scores.ts";
import { boardKey } from "../../replays/leaderboard.ts";
import { InputError } from "../../util/errors.ts";
import { check, predicateSchema } from "../../util/schema.ts";
import { quote } from "../../util/text.ts";
import { HttpError } from "../http/errors.ts";
import type { CheckResult, ReplayRejection } from "./check-replay.ts";
import { FINGERPRINT, type ScoreStore } from "./score-store.ts";

export interface ScoreServices {
  store: ScoreStore;
  checker: { check(bytes: Uint8Array): Promise<CheckResult> };
  /** Tells whoever runs the server. */
  warn: (message: string) => void;
}

type Query = Partial<Record<keyof LeaderboardQuery, unknown>>;

/** For each address, and a whole classroom may be behind one. */
const POSTS = { rateLimit: { max: 1200, timeWindow: "1 minute" } };
const READS = { rateLimit: { max: 12_000, timeWindow: "1 minute" } };

/** Clients try a 5xx again, so only `busy` may have one. */
const STATUS_OF_REJECTION: Record<ReplayRejection["refused"], number> = {
  unreadable: 400,
  "too-long": 413,
  "too-slow": 413,
  untrue: 422,
  busy: 503,
};

const key = predicateSchema<string>(
  "32 hex digits",
  (value) => typeof value === "string" && FINGERPRINT.test(value),
);

/** A Fastify plugin, so that its body parser applies to its own routes alone. */
export function scoreRoutes(
  app: FastifyInstance,
  { store, checker, warn }: ScoreServices,
  done: () => void,
): void {
  // A body of any type goes to the checker unread, since even parsing 2 MB would hold up others.
  app.removeAllContentTypeParsers();
  app.addContentTypeParser("*", { parseAs: "buffer" }, (_request, body, parsed) =>
    parsed(null, body),
  );

  /** A fault of the data folder is never the client's, and may be gone by its next try. */
  const storeFailure =
    (what: string) =>
    (error: unknown): never => {
      const message = `${what}: ${describeFileError(error).replace(/\.$/, "")}.`;
      warn(message);
      throw new HttpError(500, message);
    };

  app.post<{ Body: Buffer | undefined }>(
    SCORES_PATH,
    { bodyLimit: MAX_POSTED_BYTES, config: POSTS },
    async ({ body }): Promise<ScoreReceipt> => {
      if (!body?.length) throw new InputError("The request has no body. Send a replay.");
      const result = await checker.check(body);
      if ("refused" in result)
        throw new HttpError(STATUS_OF_REJECTION[result.refused], result.message);
      return store.add(result).catch(storeFailure("The game could not be saved"));
    },
  );

  app.get<{ Querystring: Query }>(
    SCORES_PATH,
    { config: READS },
    ({ query }): Promise<LeaderboardResponse> =>
      store.leaderboard(boardOf(query)).catch(storeFailure("The scores could not be read")),
  );

  app.get<{ Params: { id: string } }>(
    `${REPLAYS_PATH}/:id`,
    { config: READS },
    async ({ params }, reply) => {
      const file = await store
        .replay(params.id)
        .catch(storeFailure("The replay could not be read"));
      if (!file) throw new HttpError(404, `There is no replay ${quote(params.id)}.`);
      void reply.type("application/json; charset=utf-8");
      return file;
    },
  );
  done();
}

function boardOf({ mode, board }: Query): string {
  const defaultSetup = resolveSetup({ mode, seed: 0 });
  return board === undefined ? boardKey(defaultSetup) : check(key, board, "board");
}
