/**
 * What a room's threads run. It is an entry of the build. A thread keeps a copy of one game, for its
 * bots or for its twists from files, so that neither can hold up the server's clock.
 */
import type { BotInstance } from "../../arena/bot-instance.ts";
import type { PortableBot } from "../../arena/job.ts";
import { portableBotFactory } from "../../arena/portable-bot.ts";
import { DEFAULT_BUDGET } from "../../bot-api/answer.ts";
import type { Direction } from "../../engine/types.ts";
import { type RunningGame, startGame } from "../../game/game.ts";
import type { StoredSetup } from "../../game/resolved-setup.ts";
import { resolveSetup } from "../../game/setup.ts";
import type { TwistRecord } from "../../game/twists/twist-program.ts";
import { withTwistsLoaded } from "../../game/twists/twisted-setup.ts";
import { Replica, type ReplicaStart, type ReplicaStep } from "../../netcode/replica.ts";
import type { FixedStep } from "../../netcode/server-game.ts";
import { loadSandbox, loadTwist } from "../../runners/load-sandbox.ts";
import { messageOf } from "../../util/errors.ts";

export interface BotSeat {
  readonly seat: number;
  readonly name: string;
  readonly bot: PortableBot;
  readonly budget?: number;
}

export class GameWorker {
  private replica?: Replica;
  private bots: { seat: number; bot: BotInstance }[] = [];
  private twisted?: RunningGame;
  private readonly latecomers: number[] = [];

  async startBots(start: ReplicaStart, seats: readonly BotSeat[]): Promise<void> {
    this.replica = new Replica(start);
    for (const { seat, name, bot, budget = DEFAULT_BUDGET } of seats) {
      const factory = await portableBotFactory(bot, budget, loadSandbox).catch((cause: unknown) => {
        throw new Error(`${name} does not load. ${messageOf(cause)}`);
      });
      this.bots.push({ seat, bot: factory.create(start.setup.seed, seat) });
    }
  }

  /**
   * Plays these steps, and gives the bots' moves for the next, by seat. Once the time is up no more
   * are asked, and those are the first in the next step.
   */
  async askBots(
    steps: readonly ReplicaStep[],
    allowedMs: number,
  ): Promise<{ turn: number; moves: (Direction | null)[] }> {
    const { replica } = this;
    if (!replica) throw new Error("The thread holds no game.");
    const deadline = performance.now() + allowedMs;
    for (const step of steps) replica.step(step);
    const { game } = replica;
    const moves: (Direction | null)[] = [];
    let asked = 0;
    for (const { seat, bot } of this.bots) {
      if (game.over || performance.now() > deadline) break;
      if (game.isAlive(seat)) moves[seat] = (await bot.answer(game.observe(seat))).move;
      asked++;
    }
    this.bots.push(...this.bots.splice(0, asked));
    return { turn: game.turn, moves };
  }

  /** Gives what the twists did before the first step. */
  async startTwists(setup: StoredSetup): Promise<readonly TwistRecord[]> {
    const loaded = await withTwistsLoaded(resolveSetup(setup), loadTwist);
    this.twisted = startGame({ ...loaded, latecomers: this.latecomers });
    return [...this.twisted.twistRecords];
  }

  /** Gives what the twists do in this step. */
  stepTwists({ moves, latecomers }: FixedStep): Promise<readonly TwistRecord[]> {
    const game = this.twisted;
    if (!game) throw new Error("The thread holds no game.");
    const known = game.twistRecords.length;
    this.latecomers.push(...latecomers.map(() => game.turn + 1));
    game.step(moves);
    return Promise.resolve(game.twistRecords.slice(known));
  }
}

export type GameWorkerApi = Pick<GameWorker, keyof GameWorker>;

export interface WorkerCall {
  readonly method: keyof GameWorkerApi;
  readonly args: readonly unknown[];
}

const worker = new GameWorker();

export default function runCall({ method, args }: WorkerCall): Promise<unknown> {
  return (worker[method] as (...args: readonly unknown[]) => Promise<unknown>)(...args);
}
