import { withState } from "../../engine/rule.ts";
import type { SnakeState } from "../../engine/snake.ts";
import type { GameState } from "../../engine/state.ts";
import type { ItemStyle, Turn, TurnTwist, TwistFailure } from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import type { Recipe } from "../../modes/mode.ts";
import { InputError } from "../../util/errors.ts";
import { isSameJson } from "../../util/same-json.ts";
import { languageOf } from "../../util/source-files.ts";
import { allOf } from "../../util/text.ts";
import { TwistItemKinds } from "./item-kinds.ts";
import { itemsInView } from "./items-in-view.ts";
import { recordedPrograms } from "./programs.ts";
import {
  forcedMove,
  MAX_TWISTS_IN_GAME,
  NEW_TWIST_STATE,
  TWIST_GAME_FIELDS,
  twistFailure,
  twistSeed,
  twistStates,
} from "./twist-fields.ts";
import {
  isTwistFile,
  type StoredTwist,
  type TwistFile,
  type TwistInfo,
  type TwistLoader,
  type TwistProgram,
  type TwistRecord,
} from "./twist-program.ts";
import { levelIndexOf, type MixedTwist, runsIn, type TwistEntry, TwistRun } from "./twist-run.ts";
import { beginPause, endPause, playTwistedStep, rulesBetweenHooks } from "./twisted-step.ts";

const MAX_SUMMARIES = 3;

/** The twists of a setup, in order. Any number of games can share it. Without twists there is none. */
export class TwistMix {
  private readonly twists: readonly MixedTwist[];
  private readonly runs = new WeakMap<GameState, TwistRun>();

  constructor(entries: readonly TwistEntry[]) {
    // Built-in twists name their items first, since bots know them by those names.
    const taken = new Set<string>();
    const mixed = (wantsBuiltIn: boolean): MixedTwist[] =>
      entries.flatMap((entry, index) =>
        (typeof entry.stored === "string") === wantsBuiltIn
          ? [{ ...entry, index, items: new TwistItemKinds(entry.program.info.items, taken) }]
          : [],
      );
    this.twists = [...mixed(true), ...mixed(false)].sort((a, b) => a.index - b.index);
  }

  /** As a setup lists them: without those that only a level's header names. */
  get stored(): StoredTwist[] {
    return this.twists.filter(({ isFromLevel }) => !isFromLevel).map(({ stored }) => stored);
  }

  /** What tells one mix from another, as JSON data. Their order and their files' names do not. */
  get identity(): string[] {
    const identityOf = (twist: StoredTwist): unknown =>
      isTwistFile(twist)
        ? [languageOf(twist.file) === "python", twist.source, twist.levels]
        : twist;
    return this.stored.map((twist) => JSON.stringify(identityOf(twist))).sort();
  }

  /** Those that run only in the sandbox. */
  get files(): TwistFile[] {
    return this.stored.filter(isTwistFile);
  }

  /** By the kinds that items have in a position. */
  get itemStyles(): Record<string, ItemStyle> {
    return Object.fromEntries(this.twists.flatMap(({ items }) => Object.entries(items.styles)));
  }

  /** By the index that records and failures give. With a level, only those that run in it. */
  infos(level?: number): TwistInfo[] {
    return this.twists
      .filter((twist) => level === undefined || runsIn(twist, level))
      .map(({ program }) => program.info);
  }

  /** What a level without a hint says of its twists. It has room for a few summaries, or else names. */
  rulesIn(level: number): string {
    const infos = this.infos(level);
    if (infos.length > MAX_SUMMARIES) return `${allOf(infos.map(({ name }) => name))}.`;
    return infos.map(({ name, summary }) => summary || `${name}.`).join(" ");
  }

  /** The same twists, but those from files only do what was recorded. The list may still grow. */
  withRecords(records: readonly TwistRecord[]): TwistMix {
    const programFor = recordedPrograms(records);
    return new TwistMix(
      this.twists.map((twist) =>
        isTwistFile(twist.stored) ? { ...twist, program: programFor(twist.program.info) } : twist,
      ),
    );
  }

  /** The same twists, with the code of those from files. */
  async loaded(load: TwistLoader): Promise<TwistMix> {
    const entries: TwistEntry[] = [];
    for (const twist of this.twists) {
      const { stored, program } = twist;
      const loaded = isTwistFile(stored)
        ? await loadUnchanged(stored, program.info, load)
        : program;
      entries.push({ ...twist, program: loaded });
    }
    return new TwistMix(entries);
  }

  addTo(recipe: Recipe): Recipe {
    const rules = rulesBetweenHooks(recipe);
    const declarations = [
      ...[...rules, ...recipe.ending].flatMap((rule) => rule.declarations ?? []),
      ...TWIST_GAME_FIELDS,
      twistSeed,
      forcedMove,
      ...this.twists.flatMap(({ items }) => [...items.kinds.values()]),
    ];
    const step = withState(declarations, (state) =>
      this.withRun(state, (run) => playTwistedStep(state, run, rules, recipe.ending)),
    );
    return { ...recipe, step: [step], ending: [] };
  }

  /** Follows the opening or a given position, but not a saved game. */
  start(state: GameState): void {
    // The lower streams are those of `game.random`.
    state.set(twistSeed, state.random.split(MAX_TWISTS_IN_GAME + 1).words());
    // A given position may have been taken during a pause.
    endPause(state);
    this.withRun(state, (run) => run.call("start"));
    beginPause(state);
  }

  /** What the twists from files have done. A clone has only what they did after it was made. */
  recordsOf(state: GameState): readonly TwistRecord[] {
    return this.runs.get(state)?.records ?? [];
  }

  failureOf(state: GameState): TwistFailure | null {
    return state.get(twistFailure);
  }

  /** Adds what a bot is told of twists. It is here so that a page without twists does not fetch it. */
  addToTurn(turn: Turn, state: GameState, player: SnakeState): void {
    turn.twists = this.describe(state);
    turn.view.items = itemsInView(state, player, turn.view);
  }

  private describe(state: GameState): TurnTwist[] {
    const active = this.twists.filter((twist) => runsIn(twist, levelIndexOf(state)));
    return active.map(({ stored, program, items, index }) => {
      const id = typeof stored === "string" ? stored : null;
      const isShown = id !== null && !state.traits.hidesBoard;
      const { memory } = state.get(twistStates)[index] ?? NEW_TWIST_STATE;
      const json = `[${JSON.stringify(items.styles)},${isShown ? memory : "null"}]`;
      countWork(json.length);
      const [styles, shown] = JSON.parse(json) as [TurnTwist["items"], TurnTwist["memory"]];
      return { id, name: program.info.name, items: styles, memory: shown };
    });
  }

  private withRun(state: GameState, use: (run: TwistRun) => void): void {
    const run = this.runs.get(state) ?? new TwistRun(state, this.twists);
    this.runs.set(state, run);
    use(run);
    if (state.over) run.close();
  }
}

/** Stored info is what pages show and what decides an item's solidity, so it must be the source's. */
async function loadUnchanged(
  file: TwistFile,
  stored: TwistInfo,
  load: TwistLoader,
): Promise<TwistProgram> {
  const program = await load(file);
  if (isSameJson(program.info, stored)) return program;
  throw new InputError(`The name, summary or items given for ${file.file} are not its source's.`);
}
