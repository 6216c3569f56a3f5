import type { BotFactory, BotInstance } from "../../../arena/bot-instance.ts";
import type { PortableBot } from "../../../arena/job.ts";
import { type Answer, DEFAULT_BUDGET } from "../../../bot-api/answer.ts";
import type { Seed } from "../../../engine/random.ts";
import { BotLoadError } from "../../../sandbox/bot-errors.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { messageOf } from "../../../util/errors.ts";
import { acquireWorker, releaseWorker, withWorker } from "./worker-pool.ts";

/** Loads a bot to see what it calls itself. Rejects with a `BotLoadError` if it does not load. */
export function inspectBot(bot: PortableBot): Promise<Pick<BotFactory, "name" | "color">> {
  return withWorker(async (client) => {
    await client.prepareFor([bot]);
    return client.call((worker) => worker.inspect(bot));
  });
}

/** Rejects with a `BotLoadError` if the bot does not load. */
export async function loadWorkerBot(
  bot: PortableBot,
  seed: Seed,
  seat: number,
  budget = DEFAULT_BUDGET,
): Promise<BotInstance> {
  await inspectBot(bot);
  return workerBotFactory(bot, budget).create(seed, seat);
}

/** Each instance has a worker of its own. If the bot doesn't load, every turn is a fault. */
export function workerBotFactory(bot: PortableBot, budget: number): BotFactory {
  const defaultName = bot.kind === "built-in" ? bot.name : botName(bot.file);
  return {
    name: defaultName,
    create(seed, seat) {
      const client = acquireWorker();
      let name = defaultName;
      let left: Promise<void> | undefined;
      const loadFault = client
        .prepareFor([bot])
        .then(() => client.call((worker) => worker.create(bot, budget, seed, seat)))
        .then((ownName) => {
          name = ownName;
          return null;
        }, faultOf);
      return {
        get name() {
          return name;
        },
        async answer(turn) {
          const fault = await loadFault;
          // By now its worker may be another bot's.
          if (left) return { move: null, fault: "The bot has left the game." };
          return fault ?? client.call((worker) => worker.answer(turn)).catch(faultOf);
        },
        leave: () =>
          (left ??= loadFault
            .then(() => client.call((worker) => worker.leave()))
            .then(
              () => releaseWorker(client),
              () => client.stop(),
            )),
      };
    },
  };
}

function faultOf(error: unknown): Answer {
  const fault = messageOf(error);
  const line = error instanceof BotLoadError ? error.line : null;
  return line === null ? { move: null, fault } : { move: null, fault, line };
}
