import { parse } from "node:path";
import type { BotFactory } from "../../../arena/bot-instance.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import type { CommandBot } from "../../bot-spec.ts";
import type { WorkerMonitor } from "../../worker-monitor.ts";
import { CommandBotInstance } from "./command-bot-instance.ts";

export function commandBotFactory(bot: CommandBot, monitor: WorkerMonitor): BotFactory {
  const name = nameOf(bot);
  return { name, create: (_seed, seat) => new CommandBotInstance(name, bot, seat, monitor) };
}

/** That of the script if there is one, as in `python3 bot.py`, or else that of the program. */
function nameOf({ program, args }: CommandBot): string {
  const script = args.find((word) => /^[^-\n][^\n()]*\.[a-z]{1,5}$/i.test(word));
  return botName(parse(script ?? program).name);
}
