/** Puts an event together: its database, its ladder and final, and its routes. */
import { join } from "node:path";
import websocket from "@fastify/websocket";
import type { FastifyInstance } from "fastify";
import type { Runner } from "../../arena/job.ts";
import { InputError } from "../../util/errors.ts";
import { parseJson } from "../../util/parse-json.ts";
import { BotPool } from "../../runners/pool.ts";
import { lockFolder } from "../../platform/folder-lock.ts";
import { ORGANISER_PATH } from "../../protocol/competition/organiser.ts";
import type { Settings } from "../../protocol/competition/settings.ts";
import { isThisComputer } from "../http/addresses.ts";
import { Backup, setAsideOrphanedBackup } from "./backup.ts";
import { BotChecker } from "./bot-checker.ts";
import { openDatabase } from "./database.ts";
import { DraftWriter } from "./drafts.ts";
import { currentEvent, findEvent, startEvent, type StoredEvent } from "./events.ts";
import { FinalPlayer } from "./final-player.ts";
import { SOCKET_OPTIONS } from "./followers.ts";
import { Ladder } from "./ladder.ts";
import { LiveRoom } from "./live-room.ts";
import { organiserRoutes } from "./organiser-routes.ts";
import { OrganiserTokens } from "./organiser-tokens.ts";
import { addParticipantRoutes } from "./participant-routes.ts";
import { Presenter } from "./presenter.ts";
import { type EventServices, SMALL_BODY_BYTES } from "./requests.ts";
import { addRoomRoutes } from "./room-routes.ts";
import { EventStore } from "./store.ts";

const DATABASE_FILE = "events.sqlite";

/** For each address, and a whole room may be behind one. */
const REQUESTS = { max: 60_000, timeWindow: "1 minute" };

export interface HostingOptions {
  readonly dataFolder: string;
  /** For the first event in that folder. */
  readonly settings: Settings;
  /** Plays the games. It stays the caller's to close. */
  readonly runner: Runner;
  readonly urls: () => string[];
  readonly warn: (message: string) => void;
}

export interface Hosting {
  /** As it was found, or made. */
  readonly event: StoredEvent;
  readonly isResumed: boolean;
  readonly organiserToken: string;
  close(): Promise<void>;
}

/** @throws An `InputError` if the folder has a host already, or its database can't be used. */
export async function hostEvent(app: FastifyInstance, options: HostingOptions): Promise<Hosting> {
  const { dataFolder, settings, runner, urls, warn } = options;
  const unlock = await lockFolder(dataFolder);
  if (!unlock) {
    throw new InputError(
      `Another host is using the data folder ${JSON.stringify(dataFolder)}. Stop it, or choose another folder with --data.`,
    );
  }
  const path = join(dataFolder, DATABASE_FILE);
  await setAsideOrphanedBackup(path, warn);
  const database = await openDatabase(path);
  const isResumed = (await findEvent(database)) !== undefined;
  if (!isResumed) await startEvent(database, settings);
  const store = new EventStore(database, warn);
  const event = await currentEvent(database);
  const organiserTokens = new OrganiserTokens(store);
  await organiserTokens.saveNewest();
  const backup = new Backup(database, path, () => store.writes, warn);
  await backup.update();

  const checkingPool = new BotPool(1);
  const presenter = new Presenter(store);
  const room = new LiveRoom(store, presenter, urls, warn);
  const finalPlayer = new FinalPlayer(store, runner, warn);
  const ladder = new Ladder(store, runner, warn);
  let isReached = false;
  app.server.on("connection", ({ remoteAddress }) => {
    isReached ||= remoteAddress !== undefined && !isThisComputer(remoteAddress);
  });
  const checker = new BotChecker(checkingPool);
  await addRoutes(app, {
    store,
    organiserTokens,
    draftWriter: new DraftWriter(store),
    ladder,
    room,
    presenter,
    finalPlayer,
    checker,
    isReached: () => isReached,
  });

  return {
    event,
    isResumed,
    organiserToken: organiserTokens.newest,
    async close() {
      for (const part of [ladder, finalPlayer, presenter, room, organiserTokens]) part.stop();
      await checkingPool.close();
      await backup.stop();
      await store.close();
      unlock();
    },
  };
}

async function addRoutes(app: FastifyInstance, services: EventServices): Promise<void> {
  await app.register(websocket, { options: SOCKET_OPTIONS });
  await app.register(async (routes) => {
    routes.addHook("onRequest", routes.rateLimit(REQUESTS));
    routes.addHook("onRoute", (route) => void (route.bodyLimit ??= SMALL_BODY_BYTES));
    // curl's -d, and many a script, send JSON under another type.
    routes.removeAllContentTypeParsers();
    routes.addContentTypeParser(
      "*",
      { parseAs: "string" },
      (_request: unknown, body: string) =>
        new Promise((resolve) => resolve(body === "" ? undefined : parseJson(body, "JSON"))),
    );
    addRoomRoutes(routes, services);
    addParticipantRoutes(routes, services);
    await routes.register(organiserRoutes, { ...services, prefix: ORGANISER_PATH });
  });
}
