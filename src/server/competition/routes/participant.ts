import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { MAX_PASSES, withPasses } from "../../../assignments/pass-keys.ts";
import {
  DRAFT_STORES,
  DRAFTS_PATH,
  MAX_DRAFT_CHANGES,
  type WorkshopDraft,
} from "../../../protocol/competition/drafts.ts";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import { displayName, normaliseCode } from "../../../protocol/names.ts";
import {
  BOT_PATH,
  JOIN_PATH,
  ME_PATH,
  type OwnGame,
  type ParticipantProfile,
  TOKEN_PATH,
} from "../../../protocol/competition/participant.ts";
import { itemAt } from "../../../util/lists.ts";
import { fields, isRecord, list, oneOf, predicateSchema, text } from "../../../util/schema.ts";
import { HttpError } from "../../http/errors.ts";
import {
  bearerToken,
  checkRateLimit,
  idOf,
  type RateLimiter,
  readBody,
} from "../../http/read-request.ts";
import { ticketOf } from "../../rooms/routes.ts";
import { sha256 } from "../../secrets.ts";
import { CompetitionError } from "../competition-error.ts";
import { addVersion, checkSubmissionsOpen, submittedBot } from "../db/bot-versions.ts";
import type { Transaction } from "../db/competitions.ts";
import { draftsOf } from "../db/drafts.ts";
import { findStoredGame, latestGames } from "../db/games.ts";
import {
  findParticipant,
  joinCompetition,
  lessonsOf,
  type ParticipantRow,
  type ParticipantWork,
  updateParticipant,
} from "../db/participants.ts";
import type { CompetitionServices } from "../open-competition.ts";
import { BOT_BODY_BYTES, botCodeFields } from "./bot-body.ts";

/**
 * For each address. Right codes don't count, so a class can share an address, and the window is
 * short, so that a guesser can't lock it out for long. Trying every code would take ten weeks.
 */
const WRONG_CODES = { max: 40, timeWindow: "10 seconds" };

const KEY_LENGTH = 16;

const attempt = predicateSchema<string>(
  "16 to 64 characters",
  (value) => typeof value === "string" && value.length >= 16 && value.length <= 64,
);
const joinerSchema = fields({ name: displayName, attempt: v.optional(attempt) });

const itemId = text(100);
const draftItem = predicateSchema<WorkshopDraft["item"]>(
  "an object with an id and a date",
  (value) => isRecord(value) && v.is(itemId, value.id) && v.is(itemId, value.date),
);
const draftChanges = fields({
  put: list(fields({ store: oneOf(DRAFT_STORES), item: draftItem }), 0, MAX_DRAFT_CHANGES),
  remove: list(fields({ store: oneOf(DRAFT_STORES), id: itemId }), 0, MAX_DRAFT_CHANGES),
});

const PARTICIPANT_ID = "senderId";

export function addParticipantRoutes(app: FastifyInstance, services: CompetitionServices): void {
  addJoinRoute(app, services);
  const { store, checker, ladder, draftWriter } = services;
  const asParticipant = <Result>(
    access: "read" | "write",
    request: FastifyRequest,
    work: ParticipantWork<Result>,
  ): Promise<Result> => {
    const tokenHash = sha256(bearerToken(request));
    return store[access](async (tx) => {
      const me = await findParticipant(tx, "tokenHash", tokenHash);
      if (me) return work(tx, me);
      throw new CompetitionError(
        "unknown-token",
        "This event does not know that token. Join again, or ask the organiser to let you back in.",
      );
    });
  };

  app.post(`${ME_PATH}/room`, async (request) =>
    ticketOf(
      ...(await asParticipant("read", request, (_tx, me) =>
        Promise.resolve(services.eventRoom.enter(me)),
      )),
    ),
  );

  const updateSender = (request: FastifyRequest, change: Partial<ParticipantRow>): Promise<void> =>
    asParticipant("write", request, (tx, me) => updateParticipant(tx, me, change));

  const limitEach = (max: number): RateLimiter =>
    app.createRateLimit({
      max,
      timeWindow: "1 minute",
      keyGenerator: (request) => sha256(bearerToken(request)),
    });
  const submissions = limitEach(COMPETITION_LIMITS.submissionsPerMinute);
  // This comes before the body is read, so a refusal costs next to nothing.
  const onRequest = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    await asParticipant("read", request, checkSubmissionsOpen);
    checkRateLimit(await submissions(request), reply, "You are submitting too often.");
  };

  app.put(BOT_PATH, { bodyLimit: BOT_BODY_BYTES, onRequest }, async (request, reply) => {
    const code = readBody(fields(botCodeFields), request.body);
    const failure = await checker.failureOf(
      code,
      await store.read((tx) => tx.competition.settings),
    );
    if (failure) {
      await updateSender(request, { refusal: failure.error });
      return reply.code(422).send(failure);
    }
    // What was sent in time counts, however long it waited to be checked, unless the final has begun.
    return asParticipant("write", request, async (tx, me) => {
      if (tx.competition.hasFinal) checkSubmissionsOpen(tx);
      return { version: await addVersion(tx, me, code) };
    });
  });

  app.get(BOT_PATH, (request) => asParticipant("read", request, submittedBot));

  app.get(ME_PATH, (request) => asParticipant("read", request, profileOf));

  app.delete(TOKEN_PATH, async (request) => {
    await updateSender(request, { tokenHash: null, attemptHash: null });
    return {};
  });

  app.get(DRAFTS_PATH, (request) =>
    asParticipant("read", request, (tx, me) => draftsOf(tx, me.id)),
  );
  const draftSaves = limitEach(COMPETITION_LIMITS.draftSavesPerMinute);
  app.decorateRequest(PARTICIPANT_ID, 0);
  const beforeDrafts = async (request: FastifyRequest, reply: FastifyReply): Promise<void> => {
    const id = await asParticipant("read", request, (_, me) => me.id);
    request.setDecorator(PARTICIPANT_ID, id);
    checkRateLimit(await draftSaves(request), reply, "You are saving too often.");
  };
  app.put(DRAFTS_PATH, { bodyLimit: BOT_BODY_BYTES, onRequest: beforeDrafts }, async (request) => {
    const id = request.getDecorator<number>(PARTICIPANT_ID);
    await draftWriter.save(id, readBody(draftChanges, request.body));
    return {};
  });

  app.get(`${ME_PATH}/games/:id`, (request) =>
    asParticipant("read", request, async (tx, me): Promise<OwnGame> => {
      const id = idOf(request);
      const game = await findStoredGame(tx, id, ladder.recentReplays.get(id));
      const seat = game?.seats.findIndex(({ participantId }) => participantId === me.id) ?? -1;
      if (!game || game.isFinal || seat < 0)
        throw new HttpError(404, "That is not one of your latest games.");
      const bot = await submittedBot(tx, { ...me, version: itemAt(game.seats, seat).version });
      return { id: game.id, replay: game.replay, budget: game.budget, seat, ...bot };
    }),
  );

  app.put(`${ME_PATH}/lessons`, async (request) => {
    const me = await asParticipant("read", request, (_, sender) => sender);
    const { passed } = readBody(fields({ passed: list(text(100), 0, MAX_PASSES) }), request.body);
    const merged = (row: ParticipantRow): string =>
      JSON.stringify(withPasses(lessonsOf(row), passed));
    if (merged(me) === me.lessons) return {};
    // Another request may have added a pass since they were read.
    await asParticipant("write", request, (tx, sender) =>
      updateParticipant(tx, sender, { lessons: merged(sender) }),
    );
    return {};
  });
}

async function profileOf(tx: Transaction, me: ParticipantRow): Promise<ParticipantProfile> {
  const { id, name, version } = me;
  const key = sha256(`${tx.competition.date} ${tx.competition.code} ${id}`).slice(0, KEY_LENGTH);
  const games = await latestGames(tx, id);
  return { id, key, name, lessons: lessonsOf(me), version, isAbsent: me.isAbsent === 1, games };
}

function addJoinRoute(app: FastifyInstance, { store }: CompetitionServices): void {
  const wrongCodes = app.createRateLimit(WRONG_CODES);
  app.post(JOIN_PATH, async (request, reply) => {
    const { code } = readBody(fields({ code: text(100) }), request.body);
    const isRight = await store.read((tx) => normaliseCode(code) === tx.competition.code);
    // Beyond the limit a right code is refused too, or the answer would still tell a guesser.
    const limit = await wrongCodes(request, { increment: !isRight });
    checkRateLimit(limit, reply, "There have been too many wrong codes.");
    if (!isRight)
      throw new HttpError(403, "That is not this event's code. Look at the screen again.");
    const joiner = readBody(joinerSchema, request.body);
    return { token: await store.write((tx) => joinCompetition(tx, joiner)) };
  });
}
