import { InputError } from "../../util/errors.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import type { Input, Output, Question, Reply, Tasks } from "./messages.ts";

/** The watchdog counts ticks, not time, so a computer that slept doesn't set it off. */
const TICK_MS = 1000;
const PATIENCE_TICKS = 60;

interface Waiter {
  resolve(output: unknown): void;
  reject(error: Error): void;
}

/** One bot worker. The watchdog is the last resort: counted work stops a bot long before. */
export class BotThread {
  private readonly worker = new Worker(new URL("./bot-worker.ts", import.meta.url), {
    type: "module",
  });
  private readonly waiters: Waiter[] = [];
  private readonly watchdog = setInterval(() => this.tick(), TICK_MS);
  private silentTicks = 0;
  private stoppedBy: Error | null = null;

  constructor() {
    this.worker.onmessage = ({ data }: MessageEvent<Reply>) => this.hear(data);
    this.worker.onerror = (event) => {
      event.preventDefault();
      this.stop(new Error("The worker that plays bots failed. Reload the page."));
    };
  }

  get isStopped(): boolean {
    return this.stoppedBy !== null;
  }

  ask<Task extends keyof Tasks>(task: Task, input: Input<Task>): Promise<Output<Task>> {
    return new Promise((resolve, reject) => {
      if (this.stoppedBy) throw this.stoppedBy;
      this.worker.postMessage({ task, input } satisfies Question);
      this.waiters.push({ resolve, reject });
    });
  }

  /** Whatever is being asked, or is asked later, rejects with this error. */
  stop(error = new Error("The game was stopped.")): void {
    this.stoppedBy ??= error;
    this.worker.terminate();
    clearInterval(this.watchdog);
    for (const waiter of this.waiters.splice(0)) waiter.reject(error);
  }

  private hear(reply: Reply): void {
    this.silentTicks = 0;
    if (reply.kind === "alive") return;
    const waiter = this.waiters.shift();
    if (reply.kind === "done") waiter?.resolve(reply.output);
    else if (reply.kind === "not-loaded") {
      waiter?.reject(new BotLoadError(reply.file, reply.line, reply.reason));
    } else waiter?.reject(new (reply.kind === "refused" ? InputError : Error)(reply.message));
  }

  private tick(): void {
    if (this.waiters.length === 0 || ++this.silentTicks < PATIENCE_TICKS) return;
    const silence = `no move came for ${PATIENCE_TICKS} seconds`;
    this.stop(new Error(`The game is void: ${silence}, so the watchdog stopped it.`));
  }
}
