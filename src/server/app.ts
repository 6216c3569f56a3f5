import type { FastifyInstance } from "fastify";
import pLimit from "p-limit";
import { VERSION } from "../platform/installation.ts";
import { type About, ABOUT_PATH } from "../protocol/server-info.ts";
import { createBaseApp } from "./http/base-app.ts";
import type { HostPolicy } from "./http/origin-check.ts";
import { addPages } from "./http/pages.ts";
import { addWebSockets } from "./http/websockets.ts";
import type { GameThread } from "./rooms/game-thread.ts";
import { Rooms } from "./rooms/rooms.ts";
import { roomRoutes } from "./rooms/routes.ts";
import { saveRoomGame } from "./rooms/save-game.ts";
import { scoreRoutes, type ScoreServices } from "./scores/score-routes.ts";
import { secretSeed } from "./secrets.ts";

interface AppParts extends ScoreServices {
  /** The folder of the built web app. */
  pages: string;
  hostPolicy: HostPolicy;
  publicUrl?: string;
  hostsEvent?: true;
  /** Where other computers reach the server, once it listens. */
  urls: () => string[];
  openThread: () => GameThread;
}

declare module "fastify" {
  interface FastifyInstance {
    readonly rooms: Rooms;
  }
}

/** Every route, not yet listening. */
export async function createApp(parts: AppParts): Promise<FastifyInstance> {
  const { pages, hostPolicy, publicUrl, hostsEvent, urls, openThread, ...services } = parts;
  const app = await createBaseApp(hostPolicy, services.warn);
  const info = { version: VERSION, publicUrl, hostsEvent };
  app.get(ABOUT_PATH, (): About => ({ name: "snakeyard", ...info }));
  await addPages(app, pages, info);
  await app.register(scoreRoutes, services);

  // Checking a game takes a core, and the games that are still on need one too.
  const oneAtATime = pLimit(1);
  const rooms = new Rooms({
    urls,
    newSeed: secretSeed,
    openThread,
    saveGame: (replay) => oneAtATime(() => saveRoomGame(services, replay)),
  });
  await addWebSockets(app);
  await app.register(roomRoutes, { rooms });
  app.decorate("rooms", rooms).addHook("onClose", (_app, done) => {
    rooms.close();
    done();
  });
  return app;
}
