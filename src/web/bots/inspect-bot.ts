import type { PortableBot } from "../../arena/job.ts";
import type { BotIdentity } from "./messages.ts";
import { withThread } from "./spare-threads.ts";

/** Loads a bot to see what it calls itself. Rejects with a `BotLoadError` if it does not load. */
export function inspectBot(bot: PortableBot): Promise<BotIdentity> {
  return withThread((thread) => thread.ask("inspect", bot));
}
