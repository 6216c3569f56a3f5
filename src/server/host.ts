import type { AddressInfo } from "node:net";
import type { Runner } from "../arena/job.ts";
import {
  type CompetitionOptions,
  openCompetition,
  type OpenCompetition,
} from "./competition/open-competition.ts";
import { addCompetitionRoutes } from "./competition/routes/index.ts";
import { localUrl, networkUrls } from "./http/addresses.ts";
import { listen } from "./http/listen.ts";
import { isHeldBySnakeyard, openApp, type ServeOptions } from "./serve.ts";

export interface RunningHost extends OpenCompetition {
  readonly url: string;
  readonly networkUrls: string[];
}

/** Serves the game and a competition. */
export async function host(
  options: ServeOptions,
  firstSettings: CompetitionOptions["firstSettings"],
  runner: Runner,
): Promise<RunningHost> {
  const { bind, port, dataFolder, publicUrl, warn } = options;
  const app = await openApp(options, true);
  const chosenPort = (): number => (app.server.address() as AddressInfo | null)?.port ?? port;
  // A laptop may join the classroom's network only after the host has started.
  const urls = (): string[] =>
    publicUrl ? [publicUrl.replace(/\/$/, "")] : networkUrls(bind, chosenPort());
  let opened: OpenCompetition | undefined;
  const close = async (): Promise<void> => {
    await Promise.all([opened?.close(), app.close()]);
  };

  try {
    opened = await openCompetition({ dataFolder, firstSettings, runner, urls, warn });
    await addCompetitionRoutes(app, opened);
    await listen(app, bind, port);
  } catch (error) {
    await close();
    if (await isHeldBySnakeyard(error, options)) {
      throw new Error(
        `Another Snakeyard is using port ${port}. Stop it with Ctrl+C in its terminal, or choose another port with --port.`,
        { cause: error },
      );
    }
    throw error;
  }
  return { ...opened, close, url: localUrl(bind, chosenPort()), networkUrls: urls() };
}
