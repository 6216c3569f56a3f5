import type { BotInstance } from "../../../arena/bot-instance.ts";
import type { PortableBot } from "../../../arena/job.ts";
import { catalogueEntryOf } from "../../../bots/catalogue.ts";
import type { Seed } from "../../../engine/random.ts";
import type { PlayerSpec } from "./player-spec.ts";

export type LazyBot = Pick<BotInstance, "answer" | "leave">;

/**
 * A bot whose code is fetched when it is first asked, since many a match is made only to be looked
 * at. If it can't be fetched or does not load, its answer rejects with the reason.
 */
export function lazyBot(load: () => Promise<BotInstance>): LazyBot {
  let loading: Promise<BotInstance> | undefined;
  let loaded: BotInstance | undefined;
  let hasLeft = false;
  return {
    answer(turn) {
      if (hasLeft) return { move: null };
      if (loaded) return loaded.answer(turn);
      return (loading ??= load()).then((bot) => (loaded = bot).answer(turn));
    },
    async leave() {
      hasLeft = true;
      await (await loading?.catch(() => null))?.leave?.();
    },
  };
}

/** Quick built-in bots play on the page, and all others on a worker. */
export function lazyBotInstance(
  { name, budget }: PlayerSpec,
  bot: PortableBot,
  seed: Seed,
  seat: number,
): Promise<BotInstance> {
  const notFetched = (): never => {
    throw new Error(`${name} could not be fetched. Check the connection, and try again.`);
  };
  return bot.kind === "built-in" && !catalogueEntryOf(bot.name)?.thinksLong
    ? import("../../../arena/built-in-bot.ts").then(
        ({ createBuiltInBot }) => createBuiltInBot(bot.name, seed, seat),
        notFetched,
      )
    : import("./worker-bot-factory.ts").then(
        ({ loadWorkerBot }) => loadWorkerBot(bot, seed, seat, budget),
        notFetched,
      );
}
