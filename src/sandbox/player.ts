import type { Answer } from "../bot-api/answer.ts";
import { DIRECTIONS, type Turn } from "../engine/types.ts";
import { located } from "./bot-errors.ts";
import { Diagnoser } from "./diagnosis.ts";
import { explainFailure } from "./explain-failure.ts";
import { LIMITS } from "./limits.ts";
import { LOAD_FUEL, LOAD_OVERRUN, type LoadedBot } from "./load-bot.ts";
import type { MachinePool } from "./machine-pool.ts";
import type { Machine } from "./machine.ts";
import { Order } from "./protocol.ts";
import { type Failure, FUEL_PER_UNIT, Run } from "./run.ts";
import { writeTurn } from "./turn-writer.ts";

const START_FUEL = LIMITS.startUnits * FUEL_PER_UNIT;
/** Keeps the sums exact. It is months of work. */
const MOST_FUEL = 1e15;

type Draft = { -readonly [Key in keyof Answer]: Answer[Key] };

/** A sandboxed bot in one game. Every turn that it is given must be of that game. */
export class Player {
  private readonly pool: MachinePool;
  private readonly bot: LoadedBot;
  private readonly diagnoser: Diagnoser;
  private readonly randomSeed: string;
  private readonly topUp: number;
  private store = START_FUEL;
  private strikes = 0;
  /** Null before its first turn and after a strike. */
  private machine: Machine | null = null;
  /** What its top level logged, to be shown with its next answer. */
  private loadLog = "";
  /** The answer to every turn, once it is no longer asked. */
  private dismissal: Answer | null = null;

  constructor(pool: MachinePool, bot: LoadedBot, randomSeed: string, budget: number) {
    this.pool = pool;
    this.bot = bot;
    this.diagnoser = new Diagnoser(bot, "quickjs");
    this.randomSeed = randomSeed;
    this.topUp = Math.min(MOST_FUEL, Math.ceil(budget * FUEL_PER_UNIT));
  }

  answer(turn: Turn): Answer {
    if (this.dismissal) return this.dismissal;
    this.store = Math.min(this.store + this.topUp, Math.max(START_FUEL, this.topUp));
    if (this.machine) return this.ask(this.machine, turn);

    const machine = (this.machine = this.pool.take(this.bot.snapshot));
    const failure = this.startAfresh(machine, turn);
    return failure ? this.strike(failure, LOAD_OVERRUN) : this.ask(machine, turn);
  }

  leave(): void {
    if (this.machine) this.pool.giveBack(this.machine);
    this.machine = null;
  }

  private startAfresh(machine: Machine, { mode, options }: Turn): Failure | null {
    const run = new Run(machine, LOAD_FUEL);
    const { failure } = run.attempt(() => {
      machine.call(Order.seed, machine.text(this.randomSeed));
      machine.call(Order.setUp, machine.text(JSON.stringify({ mode, options })));
      if (this.bot.loadsEachGame) machine.call(Order.load);
    });
    this.loadLog = this.bot.log + run.log;
    return failure;
  }

  private ask(machine: Machine, turn: Turn): Answer {
    const available = this.store / FUEL_PER_UNIT;
    const run = new Run(machine, this.store);
    if (this.loadLog !== "") run.write(this.loadLog.slice(0, -1));
    this.loadLog = "";
    const outcome = run.attempt(() => machine.call(Order.move, machine.buffer(writeTurn(turn))));
    this.store -= run.fuelUsed;

    const answer: Draft = outcome.failure
      ? this.fail(outcome.failure, available)
      : this.moveAt(outcome.result);
    if (run.log !== "") answer.log = run.log.slice(0, -1);
    if (run.marks.length > 0) answer.marks = run.marks;
    answer.budget = { available, used: run.fuelUsed / FUEL_PER_UNIT };
    return answer;
  }

  private moveAt(index: number): Answer {
    const move = DIRECTIONS[index];
    return move ? { move } : this.fault(null, "move returned no direction.");
  }

  private fail(failure: Failure, available: number): Answer {
    const overrun = `Over budget: this move took more than the ${Number(available.toFixed(1))} units of work that it had. Look for a loop that never ends, or stop searching when budgetLeft() is low.`;
    if (failure.cause !== "error") return this.strike(failure, overrun);
    const { line, reason } = explainFailure(failure, this.diagnoser, overrun);
    return this.fault(line, reason);
  }

  private strike(failure: Failure, overrun: string): Answer {
    this.leave();
    const { line, reason } = explainFailure(failure, this.diagnoser, overrun);
    if (++this.strikes < LIMITS.strikes) {
      return this.fault(line, `${reason} The bot starts afresh.`);
    }
    const dismissed = `After ${LIMITS.strikes} such faults, the bot is no longer asked in this game.`;
    this.dismissal = this.fault(line, `${reason} ${dismissed}`);
    return { ...this.dismissal };
  }

  private fault(line: number | null, reason: string): Answer {
    const fault = located(this.bot.file, line, reason);
    return line === null ? { move: null, fault } : { move: null, fault, line };
  }
}
