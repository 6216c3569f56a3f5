/** The routes that `protocol/rooms/routes.ts` lists. */
import type { FastifyInstance, FastifyReply, FastifyRequest } from "fastify";
import * as v from "valibot";
import { CATALOGUE } from "../../bots/catalogue.ts";
import { TWIST_LIMITS } from "../../game/twists/limits.ts";
import { checkLine } from "../../game/twists/twist-info.ts";
import { displayName } from "../../protocol/names.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import { type RoomBot, ROOMS_PATH, type RoomTicket } from "../../protocol/rooms/routes.ts";
import { LIMITS } from "../../sandbox/limits.ts";
import { booleanSchema, fields, oneOf, text } from "../../util/schema.ts";
import { isThisComputer } from "../http/addresses.ts";
import { HttpError } from "../http/errors.ts";
import { acceptJson, bearerToken, checkRateLimit, idOf, readBody } from "../http/read-request.ts";
import type { Member } from "./members.ts";
import { RoomError, type RoomErrorKind } from "./room-error.ts";
import type { Room } from "./room.ts";
import type { Rooms } from "./rooms.ts";
import { serveSocket } from "./socket.ts";

/** For each address, and a whole classroom may be behind one. */
const RATE_LIMIT = { max: 6000, timeWindow: "1 minute" };
/** JSON may spell a character with two. */
const SETTINGS_BODY_BYTES =
  2 * (ROOM_LIMITS.levelCharacters + ROOM_LIMITS.twistFiles * TWIST_LIMITS.sourceCharacters);
const BOT_BODY_BYTES = 4 * LIMITS.sourceBytes;
const MAX_FILE_NAME = 200;

export const STATUS_OF_ROOM_ERROR: Record<RoomErrorKind, number> = {
  "not-a-member": 401,
  forbidden: 403,
  "not-found": 404,
  conflict: 409,
};

const nameSchema = fields({ name: displayName });

const botSchema = fields({
  name: displayName,
  bot: v.variant(
    "kind",
    [
      v.object({ kind: v.literal("built-in"), name: oneOf(CATALOGUE.map(({ name }) => name)) }),
      v.object({
        kind: v.literal("sandboxed"),
        file: text(MAX_FILE_NAME),
        source: text(LIMITS.sourceBytes),
      }),
    ],
    '"built-in" or "sandboxed"',
  ),
});

export function ticketOf({ code }: Room, { token, name }: Member): RoomTicket {
  return { code, token, name };
}

/** A Fastify plugin. */
export function roomRoutes(
  app: FastifyInstance,
  { rooms }: { rooms: Rooms },
  done: () => void,
): void {
  // What this throws goes on to the app's handler.
  app.setErrorHandler((error) => {
    throw error instanceof RoomError
      ? new HttpError(STATUS_OF_ROOM_ERROR[error.kind], error.message)
      : error;
  });
  app.addHook("onRequest", app.rateLimit(RATE_LIMIT));
  acceptJson(app);

  const wrongCodes = app.createRateLimit({
    max: ROOM_LIMITS.wrongCodesPerMinute,
    timeWindow: "1 minute",
  });
  const commands = app.createRateLimit({
    max: ROOM_LIMITS.commandsPerMinute,
    timeWindow: "1 minute",
    keyGenerator: bearerToken,
  });
  const roomAt = ({ params }: FastifyRequest): Room | undefined =>
    rooms.find((params as { code: string }).code);

  /** Beyond the limit a right code is refused too, or the answer would still tell a guesser. */
  async function guessedRoom(request: FastifyRequest, reply?: FastifyReply): Promise<Room> {
    const room = roomAt(request);
    checkRateLimit(
      await wrongCodes(request, { increment: !room }),
      reply,
      "There have been too many wrong codes.",
    );
    if (room) return room;
    throw new RoomError("not-found", "No room has that code. Check it, or ask for the link.");
  }

  async function asMember(request: FastifyRequest, reply: FastifyReply): Promise<[Room, Member]> {
    const room = roomAt(request);
    const member = room?.members.withToken(bearerToken(request));
    if (room && member) return [room, member];
    await guessedRoom(request, reply);
    throw new RoomError("not-a-member", "You are no longer in this room.");
  }

  function checkMaker([room, member]: [Room, Member]): Room {
    if (room.members.maker === member) return room;
    throw new RoomError("forbidden", "Only the room's maker can do that.");
  }

  /** It is checked before the body is read, so a refusal costs next to nothing. */
  const forMember = {
    async onRequest(request: FastifyRequest, reply: FastifyReply): Promise<void> {
      await asMember(request, reply);
      checkRateLimit(await commands(request), reply, "That was too many changes at once.");
    },
  };
  const byMaker =
    (command: (room: Room, request: FastifyRequest) => void) =>
    async (request: FastifyRequest, reply: FastifyReply): Promise<object> => {
      command(checkMaker(await asMember(request, reply)), request);
      return {};
    };

  app.post(ROOMS_PATH, ({ body, ip }) => {
    const { name } = readBody(nameSchema, body);
    const room = rooms.open(isThisComputer(ip) ? null : ip);
    return ticketOf(room, room.join(name));
  });

  const at = `${ROOMS_PATH}/:code`;
  app.post(`${at}/members`, async (request, reply) => {
    const room = await guessedRoom(request, reply);
    return ticketOf(room, room.join(readBody(nameSchema, request.body).name));
  });
  app.patch(`${at}/members/:id`, forMember, async (request, reply) => {
    const [room, member] = await asMember(request, reply);
    if (member.id !== idOf(request))
      throw new RoomError("forbidden", "That is each member's own choice.");
    room.setWatching(
      member,
      readBody(fields({ isWatching: booleanSchema }), request.body).isWatching,
    );
    return {};
  });
  app.delete(`${at}/members/:id`, forMember, async (request, reply) => {
    const [room, member] = await asMember(request, reply);
    const target = room.members.withId(idOf(request));
    if (target !== member) checkMaker([room, member]);
    if (target) room.remove(target, target === member ? "noMember" : "removed");
    return {};
  });

  app.get(
    `${at}/settings`,
    forMember,
    async (request, reply) => checkMaker(await asMember(request, reply)).settings,
  );
  app.patch(
    `${at}/settings`,
    { ...forMember, bodyLimit: SETTINGS_BODY_BYTES },
    byMaker((room, { body }) => room.changeSettings(body)),
  );
  app.post(
    `${at}/bots`,
    { ...forMember, bodyLimit: BOT_BODY_BYTES },
    byMaker((room, { body }) => room.addBot(readBot(body))),
  );
  app.delete(
    `${at}/bots/:id`,
    forMember,
    byMaker((room, request) => room.removeBot(idOf(request))),
  );
  app.post(
    `${at}/game`,
    forMember,
    byMaker((room) => room.startGame()),
  );
  app.delete(
    `${at}/game`,
    forMember,
    byMaker((room) => room.stopGame("The room's maker stopped the game.")),
  );

  app.get(
    `${at}/socket`,
    {
      websocket: true,
      // The messages are tiny, and zlib would only delay them.
      onRequest({ raw }, _reply, next) {
        delete raw.headers["sec-websocket-extensions"];
        next();
      },
    },
    (socket, request) =>
      serveSocket(socket, async (token) => {
        const room = roomAt(request);
        const member = token === undefined ? undefined : room?.members.withToken(token);
        return room && member ? [room, member] : [await guessedRoom(request), null];
      }),
  );
  done();
}

function readBot(body: unknown): RoomBot {
  const { name, bot } = readBody(botSchema, body);
  if (bot.kind === "built-in") return { name, bot };
  return { name, bot: { ...bot, file: checkLine(bot.file, MAX_FILE_NAME, "body.bot.file") } };
}
