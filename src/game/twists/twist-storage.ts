import type { Random } from "../../engine/random.ts";
import type { GameState } from "../../engine/state.ts";
import { countWork } from "../../engine/work.ts";
import { InputError } from "../../util/errors.ts";
import { listOf } from "../../util/lists.ts";
import { isRecord } from "../../util/schema.ts";
import { quote } from "../../util/text.ts";
import { randomFromWords } from "../stored-random.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { NEW_TWIST_STATE, type TwistState, twistStates } from "./twist-fields.ts";

export type Memory = Record<string, unknown>;

/** A twist's memory and generator during one call of a hook. Each is unpacked only if it is used. */
export class TwistStorage {
  private readonly state: GameState;
  private readonly index: number;
  private readonly stored: TwistState;
  private unpacked: { value: Memory } | undefined;
  private generator: Random | undefined;

  constructor(state: GameState, index: number) {
    this.state = state;
    this.index = index;
    this.stored = state.get(twistStates)[index] ?? NEW_TWIST_STATE;
  }

  get memory(): Memory {
    if (!this.unpacked) countWork(this.stored.memory.length);
    return (this.unpacked ??= { value: JSON.parse(this.stored.memory) as Memory }).value;
  }

  set memory(value: Memory) {
    this.unpacked = { value };
  }

  /** It is split off the mode's generator, which stays as it is. */
  get random(): Random {
    return (this.generator ??= this.stored.random
      ? randomFromWords(this.stored.random)
      : this.state.random.split(this.index + 1));
  }

  /**
   * Puts both back in the game.
   * @throws If the memory can't be stored.
   */
  commit(): void {
    const { state, stored, unpacked, generator } = this;
    if (!unpacked && !generator) return;
    const next: TwistState = {
      memory: unpacked ? memoryAsJson(unpacked.value) : stored.memory,
      random: generator?.words() ?? stored.random,
    };
    const all = state.get(twistStates);
    const changed = listOf(Math.max(all.length, this.index + 1), (index) =>
      index === this.index ? next : (all[index] ?? null),
    );
    state.set(twistStates, changed);
  }
}

export function memoryAsJson(memory: unknown): string {
  if (!isRecord(memory)) throw new InputError(`memory must be an object, not ${quote(memory)}.`);
  const json = JSON.stringify(memory);
  countWork(json.length);
  if (json.length <= TWIST_LIMITS.memoryCharacters) return json;
  throw new InputError(
    `memory may hold ${TWIST_LIMITS.memoryCharacters} characters as JSON, and this has ${json.length}.`,
  );
}
