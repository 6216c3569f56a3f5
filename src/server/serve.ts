import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { builtPath } from "../platform/installation.ts";
import { ABOUT_PATH } from "../protocol/server-info.ts";
import { isRecord } from "../util/schema.ts";
import { createApp } from "./app.ts";
import { isLoopback, localUrl, networkUrls } from "./http/addresses.ts";
import { listen, PortInUseError } from "./http/listen.ts";
import { openGameThread } from "./rooms/game-thread.ts";
import { ReplayChecker } from "./scores/replay-checker.ts";
import { ScoreStore } from "./scores/score-store.ts";

export interface ServeOptions {
  bind: string;
  /** 0 picks a free one. */
  port: number;
  dataFolder: string;
  /** Where shared links are to lead. */
  publicUrl?: string;
  warn: (message: string) => void;
}

type ServeResult =
  | { by: "us"; url: string; networkUrls: string[]; close: () => Promise<void> }
  | { by: "another Snakeyard"; url: string };

const ANSWER_TIMEOUT_MS = 3000;

/** Serves the game, unless another Snakeyard does so on that port already. */
export async function serve(options: ServeOptions): Promise<ServeResult> {
  const { bind, port } = options;
  const app = await openApp(options);
  try {
    const chosen = await listen(app, bind, port);
    const urls = { url: localUrl(bind, chosen), networkUrls: networkUrls(bind, chosen) };
    return { by: "us", ...urls, close: () => app.close() };
  } catch (error) {
    if (!(await isHeldBySnakeyard(error, options))) throw error;
    return { by: "another Snakeyard", url: localUrl(bind, port) };
  }
}

/** The pages and the scores of a data folder, not yet listening. */
export async function openApp(options: ServeOptions, hostsEvent?: true): Promise<FastifyInstance> {
  const { bind, dataFolder, publicUrl, warn } = options;
  const store = await ScoreStore.open(dataFolder, warn);
  const checker = new ReplayChecker();
  // A competition is reached by a local name, even if a tunnel leads to loopback.
  const hostPolicy = { bind, isShared: hostsEvent ?? !isLoopback(bind) };
  const pages = builtPath("web");
  // Under `play`, the public address may be that of a static copy, which has no rooms.
  const urls = (): string[] =>
    reachableUrls(app, { ...options, publicUrl: hostsEvent && publicUrl });
  const app = await createApp({
    store,
    checker,
    warn,
    hostPolicy,
    publicUrl,
    hostsEvent,
    pages,
    urls,
    openThread: openGameThread,
  });
  return app.addHook("onClose", () => Promise.all([checker.close(), store.close()]));
}

/** It is worked out each time, as a laptop may join the classroom's network after the server has started. */
export function reachableUrls(
  app: FastifyInstance,
  { bind, port, publicUrl }: ServeOptions,
): string[] {
  const chosenPort = (app.server.address() as AddressInfo | null)?.port ?? port;
  return publicUrl ? [publicUrl.replace(/\/$/, "")] : networkUrls(bind, chosenPort);
}

/** Whether `listen` failed because another Snakeyard has the port. */
export async function isHeldBySnakeyard(
  error: unknown,
  { bind, port }: ServeOptions,
): Promise<boolean> {
  if (!(error instanceof PortInUseError)) return false;
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const answer = await fetch(localUrl(bind, port) + ABOUT_PATH, { signal, redirect: "error" });
    const about: unknown = await answer.json();
    return isRecord(about) && about.name === "snakeyard";
  } catch {
    return false;
  }
}
