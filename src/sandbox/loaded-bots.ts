import type { BotFile } from "./compile.ts";
import { loadBot, type LoadedBot } from "./load-bot.ts";
import type { MachinePool } from "./machine-pool.ts";

/** About a hundred ordinary bots, or a few that fill their memory as they load. */
const MOST_BYTES = 96 * 1024 * 1024;

/** The bots that were used last. A thread is given the same few for game after game. */
export class LoadedBots {
  private readonly pool: MachinePool;
  /** The one that was used longest ago comes first. */
  private readonly bots = new Map<string, LoadedBot>();
  private bytes = 0;

  constructor(pool: MachinePool) {
    this.pool = pool;
  }

  /** @throws A `BotLoadError`. */
  get(file: BotFile): LoadedBot {
    const key = `${file.file.length} ${file.file}${file.source}`;
    const bot = this.bots.get(key) ?? loadBot(this.pool, file);
    if (!this.bots.delete(key)) this.bytes += sizeOf(key, bot);
    this.bots.set(key, bot);
    for (const [oldKey, old] of this.bots) {
      if (this.bytes <= MOST_BYTES) break;
      this.bots.delete(oldKey);
      this.bytes -= sizeOf(oldKey, old);
    }
    return bot;
  }
}

function sizeOf(key: string, { script, snapshot }: LoadedBot): number {
  return 2 * (key.length + script.length) + snapshot.statics.length + snapshot.heap.length;
}
