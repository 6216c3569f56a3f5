/** Runs bots that nobody has vouched for, the same way in Node and in a browser. */
import type { Answer } from "../bot-api/answer.ts";
import type { Turn } from "../engine/types.ts";
import type { BotFile } from "./compile.ts";
import { LoadedBots } from "./loaded-bots.ts";
import { MachinePool } from "./machine-pool.ts";
import { Player } from "./player.ts";

export interface Sandbox {
  /** Rejects with a `BotLoadError` if the file can't be played. */
  load(bot: BotFile): Promise<SandboxedBot>;
}

/** A bot that has loaded. It can play any number of games, also at once. */
export interface SandboxedBot {
  readonly name: string;
  /** As `#rrggbb`. */
  readonly color?: string;
  /**
   * Begins a game.
   * @param randomSeed 32 hex digits, for its `Math.random`.
   * @param budget The units of work that each turn adds to its store.
   */
  start(randomSeed: string, budget: number): { answer(turn: Turn): Answer; leave(): void };
}

/** @param wasm The content of `sandbox.wasm`, which the build makes. */
export async function createSandbox(wasm: Uint8Array<ArrayBuffer>): Promise<Sandbox> {
  const pool = new MachinePool(await WebAssembly.compile(wasm));
  const bots = new LoadedBots(pool);
  return {
    load: (file) =>
      new Promise((resolve) => {
        const bot = bots.get(file);
        resolve({
          name: bot.name,
          ...(bot.color !== undefined && { color: bot.color }),
          start: (randomSeed, budget) => {
            const player = new Player(pool, bot, randomSeed, budget);
            return { answer: (turn) => player.answer(turn), leave: () => player.leave() };
          },
        });
      }),
  };
}
