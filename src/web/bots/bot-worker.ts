/** The entry of a web worker that plays bots. */
import type { PortableBot } from "../../arena/job.ts";
import { playJob } from "../../arena/play-job.ts";
import { portableBotFactory } from "../../arena/portable-bot.ts";
import type { BotFactory, BotInstance } from "../../arena/bot-instance.ts";
import { InputError, messageOf } from "../../util/errors.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { createSandbox, type Sandbox } from "../../sandbox/index.ts";
import type { Question, Reply, Tasks } from "./messages.ts";

const WASM = new URL("../../../dist/sandbox/sandbox.wasm", import.meta.url);
const PULSE_MS = 1000;

let sandbox: Sandbox | undefined;
let seated: BotInstance | undefined;
let lastPulse = 0;

/** A failure is not remembered, so the next question tries the network again. */
async function loadSandbox(): Promise<Sandbox> {
  if (sandbox) return sandbox;
  const response = await fetch(WASM).catch(() => null);
  if (!response?.ok) throw new Error("The sandbox could not be fetched. Reload the page.");
  return (sandbox = await createSandbox(new Uint8Array(await response.arrayBuffer())));
}

function send(reply: Reply): void {
  postMessage(reply);
}

/** A game may take any time, so long as its moves keep coming. */
async function entrantWithPulse(bot: PortableBot, budget: number): Promise<BotFactory> {
  const entrant = await portableBotFactory(bot, budget, loadSandbox);
  return {
    ...entrant,
    create(seed, index) {
      const seat = entrant.create(seed, index);
      return {
        ...seat,
        answer(turn) {
          if (performance.now() - lastPulse > PULSE_MS) {
            lastPulse = performance.now();
            send({ kind: "alive" });
          }
          return seat.answer(turn);
        },
      };
    },
  };
}

const tasks: Tasks = {
  play: (job) => playJob(job, entrantWithPulse),

  async inspect(bot) {
    if (bot.kind === "built-in")
      return { name: (await portableBotFactory(bot, 0, loadSandbox)).name };
    const { name, color } = await (await loadSandbox()).load(bot);
    return color === undefined ? { name } : { name, color };
  },

  async sit({ bot, budget, seed, seat }) {
    seated = (await portableBotFactory(bot, budget, loadSandbox)).create(seed, seat);
    return seated.name;
  },

  async answer(turn) {
    if (!seated) throw new Error("No bot is seated.");
    return seated.answer(turn);
  },

  async leave() {
    await seated?.leave?.();
    seated = undefined;
  },
};

async function replyTo({ task, input }: Question): Promise<Reply> {
  try {
    return { kind: "done", output: await tasks[task](input as never) };
  } catch (error) {
    if (error instanceof BotLoadError) {
      return { kind: "not-loaded", file: error.file, line: error.line, reason: error.reason };
    }
    return { kind: error instanceof InputError ? "refused" : "failed", message: messageOf(error) };
  }
}

let queue = Promise.resolve();
addEventListener("message", ({ data }: MessageEvent<Question>) => {
  queue = queue.then(async () => send(await replyTo(data)));
});
