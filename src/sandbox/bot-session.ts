import type { Answer, Reply } from "../bot-api/answer.ts";
import { Params, type ParamValues } from "../bot-api/params.ts";
import { isDirection } from "../engine/directions.ts";
import type { Turn } from "../engine/types.ts";
import {
  type BotState,
  MOVE_HOOK,
  REQUEST_HOOK,
  type RequestCall,
  SETTING_HOOK,
  settingOf,
} from "./bot-calls/index.ts";
import { withLocation } from "./bot-errors.ts";
import { BudgetStore } from "./budget-store.ts";
import { CallOutput } from "./call-output.ts";
import { describeFailure } from "./describe-failure.ts";
import { nameIn } from "./guest-terms.ts";
import type { GuestFailure, GuestInstance, Hook } from "./guest.ts";
import { locate } from "./joined-source.ts";
import { languageOf } from "./languages.ts";
import { FUEL_PER_UNIT, LIMITS } from "./limits.ts";
import { LOAD_FUEL, LOAD_OVERRUN, type LoadedBot } from "./load-bot.ts";

type MutableAnswer = { -readonly [Key in keyof Reply]: Reply[Key] };

const NO_DIRECTION = "move returned no direction.";

/** A sandboxed bot in one game, in any language. Every turn that it is given must be of that game. */
export class BotSession {
  readonly params: Params;
  private readonly bot: LoadedBot;
  private readonly randomSeed: string;
  private readonly store: BudgetStore;
  private strikes = 0;
  /** Null before its first turn and after a strike. */
  private instance: GuestInstance<BotState> | null = null;
  /** The answer to every turn, once it is no longer asked. */
  private finalAnswer: Answer | null = null;

  constructor(bot: LoadedBot, randomSeed: string, budget: number, values?: ParamValues) {
    this.params = new Params(values);
    this.bot = bot;
    this.randomSeed = randomSeed;
    this.store = new BudgetStore(budget);
  }

  answer(turn: Turn): Answer {
    const argument = { ...turn, options: null, timeoutMs: null };
    return this.ask(turn, MOVE_HOOK, argument, (move) =>
      move === null ? this.fault(null, NO_DIRECTION) : { move },
    );
  }

  /** For a file that is written as a Battlesnake. */
  answerRequest(turn: Turn, call: RequestCall): Reply {
    return this.ask(turn, REQUEST_HOOK, call, ([move, shout]) => {
      if (call.isEnd) return { move: null };
      return isDirection(move) ? { move, shout } : this.fault(null, NO_DIRECTION);
    });
  }

  leave(): void {
    this.instance?.close();
    this.instance = null;
  }

  private ask<Result>(
    turn: Turn,
    hook: Hook<Result>,
    argument: unknown,
    read: (result: Result) => Reply,
  ): Reply {
    if (this.finalAnswer) return this.finalAnswer;
    const { store } = this;
    store.topUp();
    const output = new CallOutput();
    let { instance } = this;
    if (!instance) {
      instance = this.instance = this.bot.program.createInstance();
      instance.state.params = this.params;
      const failure =
        instance.start(this.randomSeed, LOAD_FUEL, output).failure ??
        instance.call(SETTING_HOOK, settingOf(turn), LOAD_FUEL, output).failure;
      if (failure) return this.strike(failure, LOAD_OVERRUN);
    }

    const available = store.fuel / FUEL_PER_UNIT;
    const call = instance.call(hook, argument, store.fuel, output);
    store.fuel -= call.fuelUsed;
    const answer: MutableAnswer = call.failure
      ? this.fail(call.failure, available)
      : read(call.result);
    if (output.log !== "") answer.log = output.log.slice(0, -1);
    if (output.marks.length > 0) answer.marks = output.marks;
    answer.budget = { available, used: call.fuelUsed / FUEL_PER_UNIT };
    return answer;
  }

  private fail(failure: GuestFailure, available: number): Answer {
    if (failure.cause === "error") return this.fault(failure.line, failure.detail);
    const budgetLeft = nameIn(languageOf(this.bot.file), "budgetLeft");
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

  private fault(joinedLine: number | null, reason: string): Answer {
    const { file, line } = locate(this.bot, joinedLine);
    const fault = withLocation(file, line, reason);
    return line === null || file !== this.bot.file
      ? { move: null, fault }
      : { move: null, fault, line };
  }
}
