import type { PortableBot } from "../../../arena/job.ts";
import { VoidGameError } from "../../../arena/void-game-error.ts";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import type { SourceFile } from "../../../sandbox/guest.ts";
import { languageOf } from "../../../sandbox/languages.ts";
import { WorkerClient } from "../browser/worker-rpc.ts";
import type { BotWorkerApi } from "./bot-worker.ts";
import { loadPython } from "./interpreter-download.ts";

/** The watchdog counts ticks, not time, so a computer that slept doesn't set it off. */
const TICK_MS = 1000;
const MAX_SILENT_TICKS = 60;

/** One bot worker. The watchdog is the last resort: a bot's budget stops it long before. */
export class BotWorkerClient extends WorkerClient<BotWorkerApi> {
  private readonly watchdog = setInterval(() => this.tick(), TICK_MS);
  private silentTicks = 0;

  constructor() {
    const worker = new Worker(new URL("./bot-worker.ts", import.meta.url), { type: "module" });
    super(worker, "The worker that runs bots and twists failed. Reload the page.");
    worker.addEventListener("message", () => (this.silentTicks = 0));
  }

  /** Gives the worker what bots and twists need. A download is no call, so the watchdog ignores it. */
  async prepareFor(code: readonly (PortableBot | StoredTwist | SourceFile)[]): Promise<void> {
    const files = code.flatMap((one) => (typeof one === "object" && "file" in one ? one.file : []));
    if (!files.some((file) => languageOf(file) === "python")) return;
    const interpreter = await loadPython();
    await this.call((worker) => worker.setPython(interpreter));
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
