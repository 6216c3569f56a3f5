import type { Sandbox } from "../sandbox/index.ts";
import type { BotFactory } from "./bot-instance.ts";
import { builtInBotFactory } from "./built-in-bot.ts";
import type { PortableBot } from "./job.ts";
import { randomSeedOf } from "./seeds.ts";

/**
 * @param sandbox Is called only for a bot that needs it, as it is slow to load.
 * @throws A `BotLoadError` if the bot does not load.
 */
export async function portableBotFactory(
  bot: PortableBot,
  budget: number,
  sandbox: () => Promise<Sandbox>,
): Promise<BotFactory> {
  if (bot.kind === "built-in") return builtInBotFactory(bot.name);
  const loaded = await (await sandbox()).load(bot);
  const { name, color } = loaded;
  return {
    name,
    color,
    create(seed, seat) {
      const running = loaded.start(randomSeedOf(seed, seat), budget);
      return { name, answer: (turn) => running.answer(turn), leave: () => running.leave() };
    },
  };
}
