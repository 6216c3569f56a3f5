/**
 * Twists from files never run on the page. A worker plays the same game with their code, a step
 * ahead, and the page's game does what they were recorded to do there.
 */
import type { Direction } from "../../../engine/types.ts";
import { type ResolvedSetup, storeSetup } from "../../../game/resolved-setup.ts";
import type { TwistRecord } from "../../../game/twists/twist-program.ts";
import type { BotWorkerClient } from "../bots/bot-worker-client.ts";
import { acquireWorker, releaseWorker } from "../bots/worker-pool.ts";

export class TwistMirror {
  /** For `withTwistRecords`. It grows by each step's. */
  readonly records: TwistRecord[];
  private client: BotWorkerClient | null;
  private askedTurn: number | null = null;
  private pending: Promise<void> | null = null;

  constructor(client: BotWorkerClient, records: TwistRecord[]) {
    this.client = client;
    this.records = records;
  }

  /** Whether the worker has the moves of the step that follows a turn, which are then final. */
  hasAsked(turn: number): boolean {
    return this.askedTurn === turn;
  }

  /**
   * Has the worker play the step that follows a turn, unless it has been asked already.
   * @returns Null once that step's records are here. It rejects if the worker fails.
   */
  ask(turn: number, moves: readonly (Direction | null)[]): Promise<void> | null {
    if (this.hasAsked(turn)) return this.pending;
    this.askedTurn = turn;
    const answer =
      this.client?.call((worker) => worker.stepMirror(moves)) ??
      Promise.reject(new Error("The game was stopped."));
    return (this.pending = answer.then((records) => {
      this.records.push(...records);
      this.pending = null;
    }));
  }

  /** The worker takes its calls in order, so the next game can have it at once. */
  release(): void {
    const { client } = this;
    this.client = null;
    if (!client) return;
    client.call((worker) => worker.closeMirror()).catch(() => client.stop());
    releaseWorker(client);
  }
}

/**
 * Rejects with the reason if a twist does not load.
 * @param moves Those that have been played. The twists do again what they did then.
 */
export async function openMirror(
  setup: ResolvedSetup,
  moves: readonly string[] = [],
): Promise<TwistMirror> {
  const client = acquireWorker();
  try {
    await client.prepareFor(setup.twists?.files ?? []);
    const records = await client.call((worker) => worker.openMirror(storeSetup(setup), moves));
    return new TwistMirror(client, records);
  } catch (error) {
    releaseWorker(client);
    throw error;
  }
}
