/** What each of `BotPool`'s threads runs. It is an entry of the build. */
import { tryBotTest } from "../arena/bot-tests.ts";
import { playJob } from "../arena/play-job.ts";
import type { BotFactory } from "../arena/bot-instance.ts";
import { seedAfter } from "../arena/seeds.ts";
import { itemAt } from "../util/lists.ts";
import type { Bot } from "./bot.ts";
import { tryCommand } from "./command-trial.ts";
import { entrantFor } from "./entrants.ts";
import { serializeJobError } from "../arena/serialized-error.ts";
import { Monitor } from "./monitor.ts";
import type { Order, Reply, Results, Task } from "./tasks.ts";

export default async function carryOut(order: Order): Promise<Reply> {
  try {
    return { result: await resultOf(order, new Monitor(order.memory)) };
  } catch (error) {
    return serializeJobError(error);
  }
}

async function resultOf(order: Order, monitor: Monitor): Promise<Results[Task["kind"]]> {
  const { task, casualties } = order;
  const circumstances = { budget: task.budget, monitor, casualties, isTrial: task.kind === "name" };
  const enter = (bot: Bot): Promise<BotFactory> => entrantFor(bot, circumstances);
  if (task.kind === "game") return playJob(task, enter);
  if (task.kind === "series") {
    const began = performance.now();
    const reports = [];
    for (let index = 0; index < task.games; index++) {
      const setup = { ...task.setup, seed: seedAfter(task.setup.seed, index) };
      reports.push(await playJob({ ...task, setup }, enter));
    }
    return { reports, ms: performance.now() - began };
  }
  if (task.kind === "trial") return tryCommand(itemAt(task.bots, 0), task.turns, monitor);
  const bot = itemAt(task.bots, 0);
  if (task.kind === "test") return tryBotTest(task.test, await enter(bot));
  return (await enter(bot)).name;
}
