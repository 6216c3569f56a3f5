import type { AddressInfo } from "node:net";
import type { FastifyInstance } from "fastify";
import { InputError, messageOf, quote } from "../engine/input-error.ts";
import { isRecord } from "../engine/schema.ts";
import { builtPath } from "../node/installation.ts";
import { ReplayChecker } from "../node/replay-checker.ts";
import { codeOf } from "../node/system-errors.ts";
import { ABOUT_PATH } from "../protocol/server-info.ts";
import { isLoopback, localUrl, networkUrls } from "./addresses.ts";
import { createApp } from "./app.ts";
import { ScoreStore } from "./score-store.ts";

export interface ServeOptions {
  bind: string;
  /** 0 picks a free one. */
  port: number;
  dataFolder: string;
  /** Where shared links are to lead. */
  publicUrl?: string;
  warn: (message: string) => void;
}

export type Served =
  | { by: "us"; url: string; networkUrls: string[]; close: () => Promise<void> }
  | { by: "another Snakeyard"; url: string };

const ANSWER_TIMEOUT_MS = 3000;

/** Serves the game, unless another Snakeyard does so on that port already. */
export async function serve(options: ServeOptions): Promise<Served> {
  const { bind, port } = options;
  const { app, close } = await openApp(options);
  try {
    await app.listen({ host: bind, port });
  } catch (error) {
    await close();
    const url = localUrl(bind, port);
    if (codeOf(error) === "EADDRINUSE" && (await isSnakeyard(url))) {
      return { by: "another Snakeyard", url };
    }
    throw explainListenFailure(error, bind, port);
  }
  const chosen = (app.server.address() as AddressInfo).port;
  return { by: "us", url: localUrl(bind, chosen), networkUrls: networkUrls(bind, chosen), close };
}

/** The pages and the scores of a data folder, not yet listening. */
export async function openApp(
  { bind, dataFolder, publicUrl, warn }: ServeOptions,
  hostsEvent?: true,
): Promise<{ app: FastifyInstance; close: () => Promise<void> }> {
  const store = await ScoreStore.open(dataFolder, warn);
  const checker = new ReplayChecker();
  // An event is for a room, which knows it by a local name, even if a tunnel leads to loopback.
  const audience = { bind, isShared: hostsEvent ?? !isLoopback(bind) };
  const pages = builtPath("web");
  const app = await createApp({ store, checker, warn, audience, publicUrl, hostsEvent, pages });
  const close = async (): Promise<void> => {
    await app.close();
    await Promise.all([checker.close(), store.close()]);
  };
  return { app, close };
}

async function isSnakeyard(url: string): Promise<boolean> {
  try {
    const signal = AbortSignal.timeout(ANSWER_TIMEOUT_MS);
    const answer = await fetch(url + ABOUT_PATH, { signal, redirect: "error" });
    const about: unknown = await answer.json();
    return isRecord(about) && about.name === "snakeyard";
  } catch {
    return false;
  }
}

export function explainListenFailure(error: unknown, bind: string, port: number): Error {
  switch (codeOf(error)) {
    case "EADDRINUSE":
      return new Error(`Another program is using port ${port}. Choose another with --port.`);
    case "EACCES":
      return new Error(`The system does not let you use port ${port}. Choose another with --port.`);
    case "EADDRNOTAVAIL":
    case "EAFNOSUPPORT":
    case "EINVAL":
    case "ENOTFOUND":
    case "EAI_AGAIN":
      return new InputError(
        `--bind must be an address of this computer, or 0.0.0.0 for all of them, not ${quote(bind)}.`,
      );
    default:
      return new Error(`Can't listen on port ${port}: ${messageOf(error)}`);
  }
}
