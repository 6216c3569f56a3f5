import type { AddressInfo } from "node:net";
import type { Runner } from "../arena/job.ts";
import type { Settings } from "../protocol/competition/settings.ts";
import { localUrl, networkUrls } from "./http/addresses.ts";
import { hostEvent, type Hosting } from "./competition/hosting.ts";
import { listen, PortInUseError } from "./http/listen.ts";
import { isSnakeyard, openApp, type ServeOptions } from "./serve.ts";

export interface Host extends Hosting {
  readonly url: string;
  readonly networkUrls: string[];
}

/**
 * Serves the game and an event.
 * @param settings For the first event in that data folder.
 */
export async function host(
  options: ServeOptions,
  settings: Settings,
  runner: Runner,
): Promise<Host> {
  const { bind, port, dataFolder, publicUrl, warn } = options;
  const { app, close: closeApp } = await openApp(options, true);
  const chosenPort = (): number => (app.server.address() as AddressInfo | null)?.port ?? port;
  // A laptop may join the room's network only after the host has started.
  const urls = (): string[] =>
    publicUrl ? [publicUrl.replace(/\/$/, "")] : networkUrls(bind, chosenPort());
  let hosting: Hosting | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([hosting?.close(), closeApp()]);
  };

  try {
    hosting = await hostEvent(app, { dataFolder, settings, runner, urls, warn });
    await listen(app, bind, port);
  } catch (error) {
    await close();
    if (error instanceof PortInUseError && (await isSnakeyard(localUrl(bind, port)))) {
      throw new Error(
        `Another Snakeyard is using port ${port}. Stop it with Ctrl+C in its terminal, or choose another port with --port.`,
        { cause: error },
      );
    }
    throw error;
  }
  return { ...hosting, close, url: localUrl(bind, chosenPort()), networkUrls: urls() };
}
