import type { Random } from "../engine/random.ts";
import { randomFromWords } from "../game/stored-random.ts";
import { TWIST_LIMITS } from "../game/twists/limits.ts";
import {
  HOOK_NAMES,
  type HookCall,
  TwistError,
  type TwistRunner,
} from "../game/twists/twist-program.ts";
import { withLocation } from "./bot-errors.ts";
import { BudgetStore } from "./budget-store.ts";
import { CallOutput } from "./call-output.ts";
import { describeFailure } from "./describe-failure.ts";
import { nameIn } from "./guest-terms.ts";
import type { GuestFailure, GuestInstance } from "./guest.ts";
import { type Language, languageOf } from "./languages.ts";
import { FUEL_PER_UNIT, TWIST_WORK } from "./limits.ts";
import { LOAD_FUEL } from "./load-bot.ts";
import { type LoadedTwist, TWIST_LOAD_OVERRUN } from "./load-twist.ts";
import { type HookRequest, RUN_HOOK, type TwistCallState } from "./twist-calls/index.ts";

/** A sandboxed twist in one game, or one level of it, in any language. */
export class TwistSession implements TwistRunner {
  private readonly twist: LoadedTwist;
  private readonly language: Language;
  private readonly store = new BudgetStore(TWIST_WORK.hookUnits, TWIST_WORK.storeUnits);
  /** Null before its first hook. */
  private instance: GuestInstance<TwistCallState> | null = null;

  constructor(twist: LoadedTwist) {
    this.twist = twist;
    this.language = languageOf(twist.file);
  }

  run(call: HookCall): void {
    if (!this.twist.hookLines.has(call.hook)) return;
    const output = new CallOutput();
    try {
      this.runHook(call, output);
    } catch (error) {
      this.close();
      throw error;
    } finally {
      if (output.log !== "") call.log(output.log.slice(0, -1));
    }
  }

  close(): void {
    this.instance?.close();
    this.instance = null;
  }

  private runHook({ game, hook, seed, turn, twist }: HookCall, output: CallOutput): void {
    const { language, store } = this;
    const random = randomFromWords(seed).split(twist + 1);
    const instance = this.instance ?? this.start(random, output);
    // Each call is seeded afresh, so that a game that was saved and restored goes on the same.
    const stream = 1 + turn * HOOK_NAMES.length + HOOK_NAMES.indexOf(hook);
    const name = nameIn(language, hook);
    const request: HookRequest = [name, ...random.split(stream).words()];

    store.topUp();
    const available = store.fuel;
    instance.state.running = { game, language };
    const called = instance.call(RUN_HOOK, request, available, output);
    instance.state.running = null;
    store.fuel -= called.fuelUsed;

    const line = this.twist.hookLines.get(hook) ?? null;
    if (called.failure) {
      const units = Number((available / FUEL_PER_UNIT).toFixed(1));
      const overrun = `Over budget: ${name} took more than the ${units} units of work that it had. Each call of a hook adds ${TWIST_WORK.hookUnits}. Look for a loop that never ends, or do less in each step.`;
      throw this.errorOf({ ...called.failure, line: called.failure.line ?? line }, overrun);
    }
    if (called.result !== undefined) game.memory = this.parseMemory(called.result, line);
  }

  private start(random: Random, output: CallOutput): GuestInstance<TwistCallState> {
    const instance = (this.instance = this.twist.program.createInstance());
    const digits = random.words().map((word) => (word >>> 0).toString(16).padStart(8, "0"));
    const { failure } = instance.start(digits.join(""), LOAD_FUEL, output);
    if (failure) throw this.errorOf(failure, TWIST_LOAD_OVERRUN);
    return instance;
  }

  private parseMemory(json: string, line: number | null): Record<string, unknown> {
    const { memoryCharacters } = TWIST_LIMITS;
    if (json.length > memoryCharacters) {
      const reason = `memory may hold ${memoryCharacters} characters as JSON, and this has more. Look for a list that only grows.`;
      throw this.errorAt(line, reason);
    }
    try {
      // The game checks that it is an object.
      return JSON.parse(json) as Record<string, unknown>;
    } catch {
      throw this.errorAt(line, "memory must be an object that holds JSON data.");
    }
  }

  private errorOf(failure: GuestFailure, overrun: string): TwistError {
    return this.errorAt(failure.line, describeFailure(failure, overrun, "twist"));
  }

  private errorAt(line: number | null, reason: string): TwistError {
    return new TwistError(withLocation(this.twist.file, line, reason), line);
  }
}
