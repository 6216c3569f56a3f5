/** What each of `BotPool`'s threads runs. It is an entry of the build. */
import { type BotFactory, describeBot } from "../../arena/bot-instance.ts";
import { tryBotTest } from "../../arena/bot-tests.ts";
import { playJob } from "../../arena/play-job.ts";
import { jobAfter } from "../../arena/seeds.ts";
import { serializeJobError } from "../../arena/serialized-error.ts";
import { itemAt } from "../../util/lists.ts";
import type { BotSpec } from "../bot-spec.ts";
import { tryCommand } from "../drivers/command/trial-run.ts";
import { createBotFactory } from "../drivers/create-bot-factory.ts";
import { loadTwist } from "../load-sandbox.ts";
import { WorkerMonitor } from "../worker-monitor.ts";
import type { PoolTask, TaskResults, WorkerRequest, WorkerResponse } from "./tasks.ts";

export default async function runTask(request: WorkerRequest): Promise<WorkerResponse> {
  try {
    return { result: await resultOf(request) };
  } catch (error) {
    return serializeJobError(error);
  }
}

async function resultOf({
  task,
  memory,
  crashedCalls,
}: WorkerRequest): Promise<TaskResults[PoolTask["kind"]]> {
  const monitor = new WorkerMonitor(memory);
  const isLoadOnly = task.kind === "describe";
  const context = { budget: task.budget, monitor, crashedCalls, isLoadOnly };
  const factoryOf = (bot: BotSpec): Promise<BotFactory> => createBotFactory(bot, context);
  if (task.kind === "series") {
    const began = performance.now();
    const reports = [];
    for (let index = 0; index < task.games; index++) {
      reports.push(await playJob(jobAfter(task, index), factoryOf, loadTwist));
    }
    return { reports, ms: performance.now() - began };
  }
  if (task.kind === "twist") return (await loadTwist(task.twist)).info;
  if (task.kind === "trial") return tryCommand(itemAt(task.bots, 0), task.turns, monitor);
  const bot = itemAt(task.bots, 0);
  if (task.kind === "test") return tryBotTest(task.test, await factoryOf(bot));
  return describeBot(await factoryOf(bot));
}
