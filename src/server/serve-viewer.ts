import { builtPath } from "../platform/installation.ts";
import { VIEWED_PATH } from "../protocol/server-info.ts";
import { localUrl } from "./http/addresses.ts";
import { createBaseApp } from "./http/base-app.ts";
import { listen, type RunningServer } from "./http/listen.ts";
import { addPages } from "./http/pages.ts";

const BIND = "127.0.0.1";

/** Serves the web app with one game to watch, to this computer alone. It stores nothing. */
export async function serveViewer(
  text: string,
  port: number,
  warn: (message: string) => void,
): Promise<RunningServer> {
  const app = await createBaseApp({ bind: BIND, isShared: false }, warn);
  app.get(VIEWED_PATH, () => ({ text }));
  await addPages(app, builtPath("web"), null);
  const url = localUrl(BIND, await listen(app, BIND, port));
  return { url: `${url}/#/replay?served`, close: () => app.close() };
}
