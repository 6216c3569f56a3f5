import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { builtInBotFactory } from "../../../arena/built-in-bot.ts";
import { TWIST_LIMITS } from "../../../game/twists/limits.ts";
import { COMPETITION_LIMITS, DEFAULT_FINAL } from "../../../protocol/competition/limits.ts";
import { displayName, nameKey } from "../../../protocol/names.ts";
import { FINAL_SPEEDS } from "../../../protocol/competition/organiser.ts";
import type { CompetitionState } from "../../../protocol/competition/public.ts";
import type { TwistRefusal } from "../../../protocol/competition/twists.ts";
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
import { bearerToken, idOf, idSchema, readBody } from "../../http/read-request.ts";
import { ticketOf } from "../../rooms/routes.ts";
import { changeSettings } from "../change-settings.ts";
import { addVersion, checkSubmissionsOpen, submittedBot } from "../db/bot-versions.ts";
import { createCompetition, getCompetition } from "../db/competitions.ts";
import { findFinal } from "../db/finals.ts";
import {
  addParticipant,
  allowRejoin,
  findParticipant,
  getParticipant,
  participantsOf,
  type ParticipantWork,
  removeParticipant,
  renameParticipant,
  replaceToken,
  updateParticipant,
} from "../db/participants.ts";
import type { Work } from "../db/store.ts";
import { exportFiles, resultsCsv, zipOf } from "../export.ts";
import { cancelFinal, checkNotFinalist, startFinal } from "../final/start-final.ts";
import { publicStateOf } from "../live-state.ts";
import type { CompetitionServices } from "../open-competition.ts";
import { overviewOf } from "../organiser-overview.ts";
import { TwistProblemError } from "../twists/twist-failure.ts";
import { BOT_BODY_BYTES, botCodeFields } from "./bot-body.ts";

/** JSON may spell a character of source with two. */
const SETTINGS_BODY_BYTES = 2 * TWIST_LIMITS.twists * TWIST_LIMITS.sourceCharacters;

/** The answer of a route that has nothing to return. */
const emptyAnswer = (): object => ({});

/** A Fastify plugin. Its one hook guards every route in it, before any body is read. */
export function organiserRoutes(
  app: FastifyInstance,
  services: CompetitionServices,
  done: () => void,
): void {
  const { organiserTokens } = services;
  app.addHook("onRequest", async (request) => {
    if (await organiserTokens.accepts(bearerToken(request))) return;
    throw new HttpError(401, "This needs the organiser's link, which `snakeyard host` prints.");
  });

  let isReached = false;
  app.server.on("connection", ({ remoteAddress }) => {
    isReached ||= remoteAddress !== undefined && !isThisComputer(remoteAddress);
  });
  app.get("/overview", () => overviewOf(services, isReached));
  app.patch("/settings", { bodyLimit: SETTINGS_BODY_BYTES }, ({ body }, reply) =>
    changeSettings(services, body).then(emptyAnswer, (error: unknown): TwistRefusal => {
      if (!(error instanceof TwistProblemError)) throw error;
      void reply.code(422);
      return { error: error.message, ...error.problem };
    }),
  );
  app.post("/room", async () => {
    const { store, liveState, eventRoom } = services;
    const { final } = await liveState.snapshot();
    const ticket = ticketOf(...(await store.read((tx) => eventRoom.open(tx, final))));
    liveState.noteChange();
    return ticket;
  });
  addRosterRoutes(app, services);
  addFinalRoutes(app, services);
  addArchiveRoutes(app, services);
  done();
}

function addRosterRoutes(app: FastifyInstance, { store, checker }: CompetitionServices): void {
  const withParticipant =
    <Result>(request: FastifyRequest, work: ParticipantWork<Result>): Work<Result> =>
    async (tx) =>
      work(tx, await getParticipant(tx, idOf(request)));
  const change = (request: FastifyRequest, work: ParticipantWork<void>): Promise<object> =>
    store.write(withParticipant(request, work)).then(emptyAnswer);

  const changes = onlyFields({
    name: v.optional(displayName),
    isAbsent: v.optional(booleanSchema),
  });
  app.patch("/participants/:id", (request) => {
    const { name, isAbsent } = readBody(changes, request.body);
    return change(request, async (tx, one) => {
      if (name !== undefined) await renameParticipant(tx, one, name);
      if (isAbsent) await checkNotFinalist(tx, one);
      if (isAbsent !== undefined) await updateParticipant(tx, one, { isAbsent: Number(isAbsent) });
    });
  });
  app.delete("/participants/:id", (request) =>
    change(request, async (tx, one) => {
      await checkNotFinalist(tx, one);
      await removeParticipant(tx, one);
    }),
  );
  app.get("/participants/:id/bot", (request) => store.read(withParticipant(request, submittedBot)));
  app.post("/participants/:id/token", async (request) => ({
    token: await store.write(withParticipant(request, replaceToken)),
  }));

  app.post("/participants/:id/rejoin", (request) => change(request, allowRejoin));
  app.post("/rejoin", () =>
    store.write(async (tx) => {
      for (const one of await participantsOf(tx)) {
        if (one.kind === "person") await allowRejoin(tx, one);
      }
      return {};
    }),
  );

  app.post("/benchmarks", async ({ body }) => {
    const { name } = builtInBotFactory(readBody(fields({ bot: text(100) }), body).bot);
    await store.write(async (tx) =>
      addVersion(tx, await addParticipant(tx, name, "benchmark"), {
        source: name,
        language: "typescript",
      }),
    );
    return {};
  });

  app.post("/bots", { bodyLimit: BOT_BODY_BYTES }, async ({ body }, reply) => {
    const { name, ...code } = readBody(fields({ name: displayName, ...botCodeFields }), body);
    const failure = await checker.failureOf(
      code,
      await store.read((tx) => tx.competition.settings),
    );
    if (failure) return reply.code(422).send(failure);
    return store.write(async (tx) => {
      if (tx.competition.hasFinal) checkSubmissionsOpen(tx);
      const known = await findParticipant(tx, "nameKey", nameKey(name));
      const owner =
        known && known.kind !== "benchmark" ? known : await addParticipant(tx, name, "upload");
      return { version: await addVersion(tx, owner, code) };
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
    store.write((tx) => startFinal(tx, readBody(plan, body))).then(emptyAnswer),
  );
  app.patch("/final", async ({ body }) =>
    reveal.adjust(readBody(controls, body)).then(emptyAnswer),
  );
  app.post("/final/next-game", () => reveal.nextGame().then(emptyAnswer));
  app.post("/final/show", ({ body }) =>
    reveal.show(readBody(fields({ game: idSchema }), body).game).then(emptyAnswer),
  );
  app.post("/final/end-game", () => reveal.endGame().then(emptyAnswer));
  app.post("/final/settle-round", () => reveal.settleRound().then(emptyAnswer));
  app.delete("/final", () => store.write(cancelFinal).then(emptyAnswer));
}

function addArchiveRoutes(app: FastifyInstance, { store }: CompetitionServices): void {
  const read = <Result>(request: FastifyRequest, work: Work<Result>): Promise<Result> =>
    store.read(async ({ db }) =>
      work({ db, competition: await getCompetition(db, idOf(request)) }),
    );

  app.post("/events", () =>
    store.write((tx) => createCompetition(tx.db, tx.competition.settings)).then(emptyAnswer),
  );
  app.get("/events/:id", (request) =>
    read(request, async (tx): Promise<CompetitionState> => {
      const state = await publicStateOf(tx, await findFinal(tx));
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
