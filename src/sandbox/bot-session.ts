import type { Answer } from "../bot-api/answer.ts";
import type { Turn } from "../engine/types.ts";
import { MOVE_HOOK, SETTING_HOOK, settingOf } from "./bot-calls/index.ts";
import { withLocation } from "./bot-errors.ts";
import { BudgetStore } from "./budget-store.ts";
import { CallOutput } from "./call-output.ts";
import { describeFailure } from "./describe-failure.ts";
import type { GuestFailure, GuestInstance } from "./guest.ts";
import { languageOf } from "./languages.ts";
import { FUEL_PER_UNIT, LIMITS } from "./limits.ts";
import { LOAD_FUEL, LOAD_OVERRUN, type LoadedBot } from "./load-bot.ts";

type MutableAnswer = { -readonly [Key in keyof Answer]: Answer[Key] };

/** A sandboxed bot in one game, in any language. Every turn that it is given must be of that game. */
export class BotSession {
  private readonly bot: LoadedBot;
  private readonly randomSeed: string;
  private readonly store: BudgetStore;
  private strikes = 0;
  /** Null before its first turn and after a strike. */
  private instance: GuestInstance | null = null;
  /** The answer to every turn, once it is no longer asked. */
  private finalAnswer: Answer | null = null;

  constructor(bot: LoadedBot, randomSeed: string, budget: number) {
    this.bot = bot;
    this.randomSeed = randomSeed;
    this.store = new BudgetStore(budget);
  }

  answer(turn: Turn): Answer {
    if (this.finalAnswer) return this.finalAnswer;
    this.store.topUp();
    const output = new CallOutput();
    if (this.instance) return this.move(this.instance, turn, output);

    const instance = (this.instance = this.bot.program.createInstance());
    const failure =
      instance.start(this.randomSeed, LOAD_FUEL, output).failure ??
      instance.call(SETTING_HOOK, settingOf(turn), LOAD_FUEL, output).failure;
    return failure ? this.strike(failure, LOAD_OVERRUN) : this.move(instance, turn, output);
  }

  leave(): void {
    this.instance?.close();
    this.instance = null;
  }

  private move(instance: GuestInstance, turn: Turn, output: CallOutput): Answer {
    const { store } = this;
    const available = store.fuel / FUEL_PER_UNIT;
    const argument = { ...turn, options: null, timeoutMs: null };
    const call = instance.call(MOVE_HOOK, argument, store.fuel, output);
    store.fuel -= call.fuelUsed;

    let answer: MutableAnswer;
    if (call.failure) answer = this.fail(call.failure, available);
    else if (call.result === null) answer = this.fault(null, "move returned no direction.");
    else answer = { move: call.result };
    if (output.log !== "") answer.log = output.log.slice(0, -1);
    if (output.marks.length > 0) answer.marks = output.marks;
    answer.budget = { available, used: call.fuelUsed / FUEL_PER_UNIT };
    return answer;
  }

  private fail(failure: GuestFailure, available: number): Answer {
    if (failure.cause === "error") return this.fault(failure.line, failure.detail);
    const budgetLeft = languageOf(this.bot.file) === "python" ? "budget_left" : "budgetLeft";
    const overrun = `Over budget: this move took more than the ${Number(available.toFixed(1))} units of work that it had. Look for a loop that never ends, or stop searching when ${budgetLeft}() is low.`;
    return this.strike(failure, overrun);
  }

  private strike(failure: GuestFailure, overrun: string): Answer {
    this.leave();
    const reason = describeFailure(failure, overrun);
    if (++this.strikes < LIMITS.strikes) {
      return this.fault(failure.line, `${reason} The bot starts afresh.`);
    }
    const dismissed = `After ${LIMITS.strikes} such faults, the bot is no longer asked in this game.`;
    this.finalAnswer = this.fault(failure.line, `${reason} ${dismissed}`);
    return { ...this.finalAnswer };
  }

  private fault(line: number | null, reason: string): Answer {
    const fault = withLocation(this.bot.file, line, reason);
    return line === null ? { move: null, fault } : { move: null, fault, line };
  }
}
