import type { FastifyInstance } from "fastify";
import { builtPath } from "../platform/installation.ts";
import { ABOUT_PATH } from "../protocol/server-info.ts";
import { isRecord } from "../util/schema.ts";
import { createApp } from "./app.ts";
import { isLoopback, localUrl, networkUrls } from "./http/addresses.ts";
import { listen, PortInUseError } from "./http/listen.ts";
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

export type ServeResult =
  | { by: "us"; url: string; networkUrls: string[]; close: () => Promise<void> }
  | { by: "another Snakeyard"; url: string };

const ANSWER_TIMEOUT_MS = 3000;

/** Serves the game, unless another Snakeyard does so on that port already. */
export async function serve(options: ServeOptions): Promise<ServeResult> {
  const { bind, port } = options;
  const { app, close } = await openApp(options);
  try {
    const chosen = await listen(app, bind, port);
    return { by: "us", url: localUrl(bind, chosen), networkUrls: networkUrls(bind, chosen), close };
  } catch (error) {
    await close();
    const url = localUrl(bind, port);
    if (error instanceof PortInUseError && (await isSnakeyard(url))) {
      return { by: "another Snakeyard", url };
    }
    throw error;
  }
}

/** The pages and the scores of a data folder, not yet listening. */
export async function openApp(
  { bind, dataFolder, publicUrl, warn }: ServeOptions,
  hostsEvent?: true,
): Promise<{ app: FastifyInstance; close: () => Promise<void> }> {
  const store = await ScoreStore.open(dataFolder, warn);
  const checker = new ReplayChecker();
  // A competition is reached by a local name, even if a tunnel leads to loopback.
  const hostPolicy = { bind, isShared: hostsEvent ?? !isLoopback(bind) };
  const pages = builtPath("web");
  const app = await createApp({ store, checker, warn, hostPolicy, publicUrl, hostsEvent, pages });
  const close = async (): Promise<void> => {
    await app.close();
    await Promise.all([checker.close(), store.close()]);
  };
  return { app, close };
}

export async function isSnakeyard(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const answer = await fetch(url + ABOUT_PATH, { signal, redirect: "error" });
    const about: unknown = await answer.json();
    return isRecord(about) && about.name === "snakeyard";
  } catch {
    return false;
  }
}
