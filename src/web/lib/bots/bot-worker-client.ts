import { VoidGameError } from "../../../arena/void-game-error.ts";
import { WorkerClient } from "../browser/worker-rpc.ts";
import type { BotWorkerApi } from "./bot-worker.ts";

/** The watchdog counts ticks, not time, so a computer that slept doesn't set it off. */
const TICK_MS = 1000;
const MAX_SILENT_TICKS = 60;

/** One bot worker. The watchdog is the last resort: a bot's budget stops it long before. */
export class BotWorkerClient extends WorkerClient<BotWorkerApi> {
  private readonly watchdog = setInterval(() => this.tick(), TICK_MS);
  private silentTicks = 0;

  constructor() {
    const worker = new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
    super(worker, "The worker that plays bots failed. Reload the page.");
    worker.addEventListener("message", () => (this.silentTicks = 0));
  }

  override stop(error = new Error("The game was stopped.")): void {
    clearInterval(this.watchdog);
    super.stop(error);
  }

  private tick(): void {
    if (!this.isBusy || ++this.silentTicks < MAX_SILENT_TICKS) return;
    const silence = `no move came for ${MAX_SILENT_TICKS} seconds`;
    this.stop(new VoidGameError(`The game is void: ${silence}, so the watchdog stopped it.`));
  }
}
