/** The twists of one game at work: their runners, and the record of what those from files did. */
import type { GameState } from "../../engine/state.ts";
import { WorkLimitError } from "../../engine/work.ts";
import { levelProgress } from "../../rules/common-fields.ts";
import { messageOf } from "../../util/errors.ts";
import type { TwistItemKinds } from "./item-kinds.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { TwistContext } from "./twist-context.ts";
import { twistFailure, twistSeed } from "./twist-fields.ts";
import {
  type HookName,
  isTwistFile,
  type StoredTwist,
  type TwistAction,
  TwistError,
  type TwistProgram,
  type TwistRecord,
  type TwistRunner,
} from "./twist-program.ts";
import { TwistStorage } from "./twist-storage.ts";

/** About what a record takes as JSON, beside its actions. */
const RECORD_OVERHEAD = 60;

export interface TwistEntry {
  readonly stored: StoredTwist;
  readonly program: TwistProgram;
  /** The levels in which it runs. By default, all. */
  readonly levels?: readonly number[];
  /** Whether it is there only because a level's header names it. */
  readonly isFromLevel?: boolean;
}

export interface MixedTwist extends TwistEntry {
  readonly index: number;
  readonly items: TwistItemKinds;
}

export function runsIn({ levels }: TwistEntry, level: number): boolean {
  return levels?.includes(level) ?? true;
}

export function levelIndexOf(state: GameState): number {
  return state.get(levelProgress)?.index ?? 0;
}

export class TwistRun {
  readonly records: TwistRecord[] = [];
  private readonly state: GameState;
  private readonly twists: readonly MixedTwist[];
  private readonly runners = new Map<MixedTwist, TwistRunner>();
  private recordedCharacters = 0;
  private logCharacters = 0;

  constructor(state: GameState, twists: readonly MixedTwist[]) {
    this.state = state;
    this.twists = twists;
  }

  /** Calls a hook of each twist of this level, in order, until one ends the game. */
  call(hook: HookName): void {
    const { state } = this;
    for (const twist of this.twists) {
      if (!state.over && runsIn(twist, levelIndexOf(state))) this.callOne(twist, hook);
    }
  }

  /** A hook that is called after this gets a new runner. */
  close(): void {
    for (const runner of this.runners.values()) runner.close?.();
    this.runners.clear();
  }

  private callOne(twist: MixedTwist, hook: HookName): void {
    const { state, runners } = this;
    const runner = runners.get(twist) ?? twist.program.createRunner();
    runners.set(twist, runner);
    const actions: TwistAction[] = [];
    const storage = new TwistStorage(state, twist.index);
    const game = new TwistContext(state, storage, twist.items, hook, actions);
    const call = { turn: state.turn, twist: twist.index, hook };
    let log = "";
    let failure: TwistRecord["failure"];
    try {
      const seed = state.get(twistSeed);
      runner.run({ ...call, game, seed, log: (text) => (log += this.withinLogLimit(text)) });
      failure = this.finishCall(twist, storage, actions);
    } catch (error) {
      if (!(error instanceof TwistError)) throw error;
      failure = { message: error.message, line: error.line };
    }
    if (failure) {
      failure = { ...failure, message: failure.message.slice(0, TWIST_LIMITS.failureCharacters) };
      state.set(twistFailure, { twist: twist.index, ...failure });
      state.end("twist-failed", []);
    }
    if (isTwistFile(twist.stored) && (actions.length > 0 || failure || log !== "")) {
      this.records.push({
        ...call,
        actions,
        ...(failure && { failure }),
        ...(log !== "" && { log }),
      });
    }
  }

  /** Returns the failure, if the call has left more than the game can keep. */
  private finishCall(
    { stored, program }: MixedTwist,
    storage: TwistStorage,
    actions: readonly TwistAction[],
  ): TwistRecord["failure"] {
    const fail = (reason: string): TwistRecord["failure"] => ({
      message: `${isTwistFile(stored) ? stored.file : program.info.name}: ${reason}`,
      line: null,
    });
    try {
      storage.commit();
    } catch (error) {
      if (error instanceof WorkLimitError) throw error;
      return fail(messageOf(error));
    }
    if (!isTwistFile(stored) || actions.length === 0) return undefined;
    this.recordedCharacters += RECORD_OVERHEAD + JSON.stringify(actions).length;
    const { recordedCharacters: limit } = TWIST_LIMITS;
    return this.recordedCharacters > limit
      ? fail(`A game's actions may take ${limit / 1e6} million characters in its replay.`)
      : undefined;
  }

  private withinLogLimit(text: string): string {
    const kept = text.slice(0, TWIST_LIMITS.logCharacters - this.logCharacters);
    this.logCharacters += kept.length;
    return kept;
  }
}
