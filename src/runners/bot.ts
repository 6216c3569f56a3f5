import type { PortableBot } from "../arena/job.ts";
import type { Customizations } from "../battlesnake/wire.ts";

/** A file that runs directly in Node, with all the rights of whoever runs it. */
export interface NativeBot {
  readonly kind: "native";
  /** The name that errors show. */
  readonly file: string;
  /** Its real path, from which its imports are found. */
  readonly path: string;
  readonly source: string;
  readonly timeoutMs: number;
}

/** A program that is started for each game. */
export interface CommandBot {
  readonly kind: "command";
  readonly program: string;
  readonly args: readonly string[];
  readonly timeoutMs: number;
}

/** A Battlesnake server that has introduced itself. */
export interface UrlBot {
  readonly kind: "url";
  readonly url: string;
  readonly name: string;
  readonly customizations: Customizations;
  /** Its introduction needed the lenient parser, so no game's request is sent twice to learn that. */
  readonly isLenient: boolean;
  readonly timeoutMs: number;
}

/** Any bot that Node can play, as plain data. */
export type Bot = PortableBot | NativeBot | CommandBot | UrlBot;

/** What a timed bot gets for starting up, on top of the time for its first move. */
export const START_UP_MS = 5000;

/** A late native bot may finish for this long, and keeps its memory. After that it is stopped. */
export const GRACE_MS = 500;

export function lateFault(timeoutMs: number): string {
  return `It gave no answer within ${timeoutMs} ms.`;
}
