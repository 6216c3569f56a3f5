import type { FastifyInstance, FastifyRequest } from "fastify";
import * as v from "valibot";
import { builtInBotFactory } from "../../arena/built-in-bot.ts";
import {
  fields,
  onlyFields,
  type Schema,
  predicateSchema,
  text,
  wholeNumber,
  booleanSchema,
} from "../../util/schema.ts";
import { EVENT_LIMITS, USUAL_FINAL } from "../../protocol/competition/limits.ts";
import { nameKey, shownName } from "../../protocol/competition/names.ts";
import { FINAL_SPEEDS } from "../../protocol/competition/organiser.ts";
import type { Room } from "../../protocol/competition/room.ts";
import { HttpError } from "../http/errors.ts";
import { changeEvent, currentEvent, startEvent, type StoredEvent } from "./events.ts";
import { eventFolder, resultsCsv, zipOf } from "./export.ts";
import { callOffFinal, findFinal, refuseIfFinalist, startFinal } from "./finals.ts";
import { roomOf } from "./live-room.ts";
import { overviewOf } from "./overview.ts";
import {
  addParticipant,
  allowRejoin,
  participantsOf,
  findParticipant,
  type Participant,
  participantNumbered,
  remove,
  rename,
  replaceToken,
  update,
} from "./participants.ts";
import {
  bearerToken,
  BOT_BODY_BYTES,
  type EventServices,
  idOf,
  readBody,
  sourceText,
} from "./requests.ts";
import type { Work } from "./store.ts";
import type { Database } from "./tables.ts";
import { addVersion, refuseIfClosed, submittedBot } from "./versions.ts";

const DONE = {};

/** A Fastify plugin. Its one hook guards every route in it, before any body is read. */
export function organiserRoutes(
  app: FastifyInstance,
  services: EventServices,
  done: () => void,
): void {
  const { store, organiserTokens } = services;
  app.addHook("onRequest", async (request) => {
    if (await organiserTokens.accepts(bearerToken(request))) return;
    throw new HttpError(401, "This needs the organiser's link, which `snakeyard host` prints.");
  });

  app.get("/overview", () => overviewOf(services));
  app.patch("/settings", ({ body }) =>
    store.write((database, event) => changeEvent(database, event, body)).then(() => DONE),
  );
  addParticipantRoutes(app, services);
  addFinalRoutes(app, services);
  addEventRoutes(app, services);
  done();
}

function addParticipantRoutes(app: FastifyInstance, { store, checker }: EventServices): void {
  const about =
    <Result>(
      request: FastifyRequest,
      work: (database: Database, one: Participant, event: StoredEvent) => Promise<Result>,
    ): Work<Result> =>
    async (database, event) =>
      work(database, await participantNumbered(database, event, idOf(request)), event);

  app.patch("/participants/:id", async (request) => {
    const change = onlyFields({ name: v.optional(shownName), isAbsent: v.optional(booleanSchema) });
    const { name, isAbsent } = readBody(change, request.body);
    await store.write(
      about(request, async (database, one, event) => {
        if (name !== undefined) await rename(database, event, one, name);
        if (isAbsent) await refuseIfFinalist(database, event, one);
        if (isAbsent !== undefined) await update(database, one, { isAbsent: Number(isAbsent) });
      }),
    );
    return DONE;
  });
  app.delete("/participants/:id", async (request) => {
    await store.write(
      about(request, async (database, one, event) => {
        await refuseIfFinalist(database, event, one);
        await remove(database, one);
      }),
    );
    return DONE;
  });
  app.get("/participants/:id/bot", (request) => store.read(about(request, submittedBot)));
  app.post("/participants/:id/token", async (request) => ({
    token: await store.write(about(request, (database, one) => replaceToken(database, one))),
  }));

  app.post("/participants/:id/rejoin", (request) =>
    store.write(about(request, allowRejoin)).then(() => DONE),
  );
  app.post("/rejoin", async () => {
    await store.write(async (database, event) => {
      for (const one of await participantsOf(database, event)) {
        if (one.kind === "person") await allowRejoin(database, one);
      }
    });
    return DONE;
  });

  app.post("/benchmarks", async ({ body }) => {
    const { name } = builtInBotFactory(readBody(fields({ bot: text(100) }), body).bot);
    await store.write(async (database, event) =>
      addVersion(database, await addParticipant(database, event, name, "benchmark"), name),
    );
    return DONE;
  });

  app.post("/bots", { bodyLimit: BOT_BODY_BYTES }, async ({ body }, reply) => {
    const { name, source } = readBody(fields({ name: shownName, source: sourceText }), body);
    const failure = await checker.failureOf(source);
    if (failure) return reply.code(422).send(failure);
    return store.write(async (database, event) => {
      if (event.hasFinal) refuseIfClosed(event);
      const known = await findParticipant(database, event, "nameKey", nameKey(name));
      const owner =
        known && known.kind !== "benchmark"
          ? known
          : await addParticipant(database, event, name, "upload");
      return { version: await addVersion(database, owner, source) };
    });
  });
}

function addFinalRoutes(app: FastifyInstance, { store, presenter }: EventServices): void {
  const between = (min: number, max: number): Schema<number> =>
    predicateSchema(
      `a number from ${min} to ${max}`,
      (value) => typeof value === "number" && value >= min && value <= max,
    );
  const plan = onlyFields({
    finalists: v.optional(wholeNumber(2, EVENT_LIMITS.finalists), USUAL_FINAL.finalists),
    minutes: v.optional(between(1, EVENT_LIMITS.finalMinutes), USUAL_FINAL.minutes),
    settlesFirst: v.optional(booleanSchema, false),
  });
  const controls = onlyFields({
    speed: v.optional(between(FINAL_SPEEDS.min, FINAL_SPEEDS.max)),
    isAutomatic: v.optional(booleanSchema),
  });

  app.post("/final", ({ body = {} }) =>
    store
      .write((database, event) => startFinal(database, event, readBody(plan, body)))
      .then(() => DONE),
  );
  app.patch("/final", async ({ body }) =>
    presenter.adjust(readBody(controls, body)).then(() => DONE),
  );
  app.post("/final/next-game", () => presenter.nextGame().then(() => DONE));
  app.post("/final/show", async ({ body }) => {
    await presenter.show(
      readBody(fields({ game: wholeNumber(1, Number.MAX_SAFE_INTEGER) }), body).game,
    );
    return DONE;
  });
  app.post("/final/end-game", () => presenter.endGame().then(() => DONE));
  app.post("/final/settle-round", () => presenter.settleRound().then(() => DONE));
  app.delete("/final", () => store.write(callOffFinal).then(() => DONE));
}

function addEventRoutes(app: FastifyInstance, { store }: EventServices): void {
  const read = <Result>(request: FastifyRequest, work: Work<Result>): Promise<Result> =>
    store.read(async (database) => work(database, await currentEvent(database, idOf(request))));

  app.post("/events", () =>
    store.write((database, { settings }) => startEvent(database, settings)).then(() => DONE),
  );
  app.get("/events/:id", (request) =>
    read(request, async (database, event): Promise<Room> => {
      const room = await roomOf(database, event, await findFinal(database, event));
      return { ...room, now: new Date().toISOString(), urls: [] };
    }),
  );
  app.get("/events/:id/results.csv", async (request, reply) => {
    const csv = await read(request, resultsCsv);
    return reply.type("text/csv; charset=utf-8").send(csv);
  });
  app.get("/events/:id/folder.zip", async (request, reply) => {
    const zip = await zipOf(await read(request, eventFolder));
    return reply.type("application/zip").send(zip);
  });
}
