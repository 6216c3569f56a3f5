/** A twist apart from how it is run: as a module, in the sandbox, or from a replay's actions. */
import type { ItemStyle } from "../../engine/types.ts";
import type { TwistId } from "../../twist-api/built-in-ids.ts";
import type { TwistGame } from "../../twist-api/types.ts";

export const HOOK_NAMES = ["start", "beforeStep", "afterStep"] as const;

export type HookName = (typeof HOOK_NAMES)[number];

/** The methods of `TwistGame` that change the game. */
export const ACTION_NAMES = [
  "place",
  "remove",
  "grow",
  "score",
  "steer",
  "teleport",
  "reverse",
  "kill",
  "setTickMs",
  "pause",
  "supplyFood",
  "light",
  "say",
  "end",
] as const;

/** What a twist says of itself, checked and with defaults filled in. */
export interface TwistInfo {
  readonly name: string;
  readonly summary: string;
  readonly items: Readonly<Record<string, ItemStyle>>;
}

/** A twist from a file. With its info beside its source, it can be shown without being run. */
export interface TwistFile extends TwistInfo {
  /** The name that errors show. Its ending tells the language. */
  readonly file: string;
  readonly source: string;
  /** The levels of a campaign in which it runs, counted from 0. By default, all. */
  readonly levels?: readonly number[];
}

/** Of a module that the caller imported, only the info can be stored. */
export interface StoredModule extends TwistInfo {
  readonly isModule: true;
}

/** A twist as plain data. */
export type StoredTwist = TwistId | TwistFile | StoredModule;

export function isTwistFile(twist: StoredTwist): twist is TwistFile {
  return typeof twist === "object" && "source" in twist;
}

/** The name of one of `TwistGame`'s actions, and its arguments. */
export type TwistAction = readonly [name: string, ...args: unknown[]];

/** What one call of a hook did. Actions that changed nothing are left out. */
export interface TwistRecord {
  /** That of the first position which shows its effects. */
  readonly turn: number;
  /** Its index among all the game's twists. */
  readonly twist: number;
  readonly hook: HookName;
  readonly actions: readonly TwistAction[];
  readonly failure?: { readonly message: string; readonly line: number | null };
  /** What it printed. A replay does not keep this. */
  readonly log?: string;
}

/** One call of a hook, as a runner sees it. */
export interface HookCall extends Pick<TwistRecord, "turn" | "twist" | "hook"> {
  readonly game: TwistGame;
  /** Four 32-bit words, the same all through a game, for a language's own random numbers. */
  readonly seed: readonly number[];
  log(text: string): void;
}

/** A twist in one game. */
export interface TwistRunner {
  /** @throws A `TwistError`, which ends the game. Any other error is passed on. */
  run(call: HookCall): void;
  /** Is called when the game ends, but not if it is abandoned. */
  close?(): void;
}

/** It can run in any number of games, also at once. */
export interface TwistProgram {
  readonly info: TwistInfo;
  createRunner(): TwistRunner;
}

/** Loads a file into the sandbox. Rejects with an `InputError` that names the file and the line. */
export type TwistLoader = (file: Pick<TwistFile, "file" | "source">) => Promise<TwistProgram>;

/** A twist threw, or broke a limit. The message names the twist, and any line. */
export class TwistError extends Error {
  readonly line: number | null;

  constructor(message: string, line: number | null = null) {
    super(message);
    this.line = line;
  }
}
