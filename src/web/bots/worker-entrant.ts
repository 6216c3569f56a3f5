import type { PortableBot } from "../../arena/job.ts";
import type { BotFactory, BotInstance } from "../../arena/bot-instance.ts";
import type { Answer } from "../../bot-api/answer.ts";
import { messageOf } from "../../util/errors.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { botName } from "../../sandbox/bot-name.ts";
import type { Input } from "./messages.ts";
import { borrowThread, returnThread } from "./spare-threads.ts";

/** A bot whose seats each think on a worker of their own. If it doesn't load, every turn is a fault. */
export function workerEntrant(bot: PortableBot, budget: number): BotFactory {
  const name = bot.kind === "built-in" ? bot.name : botName(bot.file);
  return { name, create: (seed, seat) => workerSeat(name, { bot, budget, seed, seat }) };
}

/** It goes by its file's name until it has loaded. */
function workerSeat(firstName: string, place: Input<"sit">): BotInstance {
  const thread = borrowThread();
  let name = firstName;
  let left: Promise<void> | undefined;
  const refusal = thread.ask("sit", place).then((ownName) => {
    name = ownName;
    return null;
  }, faultOf);
  return {
    get name() {
      return name;
    },
    async answer(turn) {
      const refused = await refusal;
      // By now its thread may be another bot's.
      if (left) return { move: null, fault: "The bot has left the game." };
      return refused ?? thread.ask("answer", turn).catch(faultOf);
    },
    leave: () =>
      (left ??= thread.ask("leave", null).then(
        () => returnThread(thread),
        () => thread.stop(),
      )),
  };
}

function faultOf(error: unknown): Answer {
  const fault = messageOf(error);
  const line = error instanceof BotLoadError ? error.line : null;
  return line === null ? { move: null, fault } : { move: null, fault, line };
}
