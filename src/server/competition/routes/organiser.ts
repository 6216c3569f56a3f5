import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { builtInBotFactory } from "../../../arena/built-in-bot.ts";
import { COMPETITION_LIMITS, DEFAULT_FINAL } from "../../../protocol/competition/limits.ts";
import { displayName, nameKey } from "../../../protocol/competition/names.ts";
import { FINAL_SPEEDS } from "../../../protocol/competition/organiser.ts";
import type { CompetitionState } from "../../../protocol/competition/public.ts";
import {
  booleanSchema,
  fields,
  onlyFields,
  predicateSchema,
  type Schema,
  text,
  wholeNumber,
} from "../../../util/schema.ts";
import { isThisComputer } from "../../http/addresses.ts";
import { HttpError } from "../../http/errors.ts";
import { addVersion, checkSubmissionsOpen, submittedBot } from "../db/bot-versions.ts";
import {
  createCompetition,
  getCompetition,
  type StoredCompetition,
  updateSettings,
} from "../db/competitions.ts";
import { findFinal } from "../db/finals.ts";
import {
  addParticipant,
  allowRejoin,
  findParticipant,
  getParticipant,
  type ParticipantRow,
  participantsOf,
  removeParticipant,
  renameParticipant,
  replaceToken,
  updateParticipant,
} from "../db/participants.ts";
import type { Transaction } from "../db/store.ts";
import type { SqlDatabase } from "../db/tables.ts";
import { exportFiles, resultsCsv, zipOf } from "../export.ts";
import { cancelFinal, checkNotFinalist, startFinal } from "../final/start-final.ts";
import { publicStateOf } from "../live-state.ts";
import type { CompetitionServices } from "../open-competition.ts";
import { overviewOf } from "../organiser-overview.ts";
import { bearerToken, BOT_BODY_BYTES, idOf, readBody, sourceText } from "./read-request.ts";

/** The answer of a route that has nothing to return. */
const DONE = {};

/** A Fastify plugin. Its one hook guards every route in it, before any body is read. */
export function organiserRoutes(
  app: FastifyInstance,
  services: CompetitionServices,
  done: () => void,
): void {
  const { store, organiserTokens } = services;
  app.addHook("onRequest", async (request) => {
    if (await organiserTokens.accepts(bearerToken(request))) return;
    throw new HttpError(401, "This needs the organiser's link, which `snakeyard host` prints.");
  });

  let isReached = false;
  app.server.on("connection", ({ remoteAddress }) => {
    isReached ||= remoteAddress !== undefined && !isThisComputer(remoteAddress);
  });
  app.get("/overview", () => overviewOf(services, isReached));
  app.patch("/settings", ({ body }) =>
    store
      .write((database, competition) => updateSettings(database, competition, body))
      .then(() => DONE),
  );
  addParticipantRoutes(app, services);
  addFinalRoutes(app, services);
  addArchiveRoutes(app, services);
  done();
}

function addParticipantRoutes(app: FastifyInstance, { store, checker }: CompetitionServices): void {
  const withParticipant =
    <Result>(
      request: FastifyRequest,
      work: (
        database: SqlDatabase,
        one: ParticipantRow,
        competition: StoredCompetition,
      ) => Promise<Result>,
    ): Transaction<Result> =>
    async (database, competition) =>
      work(database, await getParticipant(database, competition, idOf(request)), competition);

  app.patch("/participants/:id", async (request) => {
    const change = onlyFields({
      name: v.optional(displayName),
      isAbsent: v.optional(booleanSchema),
    });
    const { name, isAbsent } = readBody(change, request.body);
    await store.write(
      withParticipant(request, async (database, one, competition) => {
        if (name !== undefined) await renameParticipant(database, competition, one, name);
        if (isAbsent) await checkNotFinalist(database, competition, one);
        if (isAbsent !== undefined)
          await updateParticipant(database, one, { isAbsent: Number(isAbsent) });
      }),
    );
    return DONE;
  });
  app.delete("/participants/:id", async (request) => {
    await store.write(
      withParticipant(request, async (database, one, competition) => {
        await checkNotFinalist(database, competition, one);
        await removeParticipant(database, one);
      }),
    );
    return DONE;
  });
  app.get("/participants/:id/bot", (request) => store.read(withParticipant(request, submittedBot)));
  app.post("/participants/:id/token", async (request) => ({
    token: await store.write(
      withParticipant(request, (database, one) => replaceToken(database, one)),
    ),
  }));

  app.post("/participants/:id/rejoin", (request) =>
    store.write(withParticipant(request, allowRejoin)).then(() => DONE),
  );
  app.post("/rejoin", async () => {
    await store.write(async (database, competition) => {
      for (const one of await participantsOf(database, competition)) {
        if (one.kind === "person") await allowRejoin(database, one);
      }
    });
    return DONE;
  });

  app.post("/benchmarks", async ({ body }) => {
    const { name } = builtInBotFactory(readBody(fields({ bot: text(100) }), body).bot);
    await store.write(async (database, competition) =>
      addVersion(database, await addParticipant(database, competition, name, "benchmark"), name),
    );
    return DONE;
  });

  app.post("/bots", { bodyLimit: BOT_BODY_BYTES }, async ({ body }, reply) => {
    const { name, source } = readBody(fields({ name: displayName, source: sourceText }), body);
    const failure = await checker.failureOf(source);
    if (failure) return reply.code(422).send(failure);
    return store.write(async (database, competition) => {
      if (competition.hasFinal) checkSubmissionsOpen(competition);
      const known = await findParticipant(database, competition, "nameKey", nameKey(name));
      const owner =
        known && known.kind !== "benchmark"
          ? known
          : await addParticipant(database, competition, name, "upload");
      return { version: await addVersion(database, owner, source) };
    });
  });
}

function addFinalRoutes(app: FastifyInstance, { store, reveal }: CompetitionServices): void {
  const between = (min: number, max: number): Schema<number> =>
    predicateSchema(
      `a number from ${min} to ${max}`,
      (value) => typeof value === "number" && value >= min && value <= max,
    );
  const plan = onlyFields({
    finalists: v.optional(wholeNumber(2, COMPETITION_LIMITS.finalists), DEFAULT_FINAL.finalists),
    minutes: v.optional(between(1, COMPETITION_LIMITS.finalMinutes), DEFAULT_FINAL.minutes),
    settlesFirst: v.optional(booleanSchema, false),
  });
  const controls = onlyFields({
    speed: v.optional(between(FINAL_SPEEDS.min, FINAL_SPEEDS.max)),
    isAutomatic: v.optional(booleanSchema),
  });

  app.post("/final", ({ body = {} }) =>
    store
      .write((database, competition) => startFinal(database, competition, readBody(plan, body)))
      .then(() => DONE),
  );
  app.patch("/final", async ({ body }) => reveal.adjust(readBody(controls, body)).then(() => DONE));
  app.post("/final/next-game", () => reveal.nextGame().then(() => DONE));
  app.post("/final/show", async ({ body }) => {
    await reveal.show(
      readBody(fields({ game: wholeNumber(1, Number.MAX_SAFE_INTEGER) }), body).game,
    );
    return DONE;
  });
  app.post("/final/end-game", () => reveal.endGame().then(() => DONE));
  app.post("/final/settle-round", () => reveal.settleRound().then(() => DONE));
  app.delete("/final", () => store.write(cancelFinal).then(() => DONE));
}

function addArchiveRoutes(app: FastifyInstance, { store }: CompetitionServices): void {
  const read = <Result>(request: FastifyRequest, work: Transaction<Result>): Promise<Result> =>
    store.read(async (database) => work(database, await getCompetition(database, idOf(request))));

  app.post("/events", () =>
    store.write((database, { settings }) => createCompetition(database, settings)).then(() => DONE),
  );
  app.get("/events/:id", (request) =>
    read(request, async (database, competition): Promise<CompetitionState> => {
      const state = await publicStateOf(
        database,
        competition,
        await findFinal(database, competition),
      );
      return { ...state, now: new Date().toISOString(), urls: [] };
    }),
  );
  app.get("/events/:id/results.csv", async (request, reply) => {
    const csv = await read(request, resultsCsv);
    return reply.type("text/csv; charset=utf-8").send(csv);
  });
  app.get("/events/:id/folder.zip", async (request, reply) => {
    const zip = await zipOf(await read(request, exportFiles));
    return reply.type("application/zip").send(zip);
  });
}
