/** Twists as a player chooses them. One's own go by their ids, and so follow their edits. */
import { type ReadonlySignal, signal } from "@preact/signals";
import type { StoredTwist, TwistFile } from "../../../game/twists/twist-program.ts";
import { isTwistId, TWIST_IDS } from "../../../twist-api/built-in-ids.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import type { OwnTwist } from "../db/database.ts";
import { choiceOfOwn } from "../db/own-bots.ts";
import { fileOfTwist, ownTwists, twistStore, type TwistSource } from "../db/own-twists.ts";
import { inspectTwist } from "./inspect-twist.ts";

/** A built-in twist's id, `own:ID` for one of the player's own, or a twist that came from elsewhere. */
export type TwistChoice = string | Exclude<StoredTwist, string>;

/** Null while the twist loads. */
export type Inspection = TwistFile | Error | null;

const hasRead = signal(false);
let reading: Promise<unknown> | undefined;

/** Null until they have been read, which the first call begins. */
export function readOwnTwists(): readonly OwnTwist[] | null {
  reading ??= twistStore.read().then(() => (hasRead.value = true));
  return hasRead.value ? ownTwists.value : null;
}

export function isSameFile(a: TwistSource, b: TwistSource): boolean {
  return a.file === b.file && a.source === b.source;
}

const inspections = new Map<string, TwistSource & { result: ReadonlySignal<Inspection> }>();

/** What came of loading a twist's present text, which the first call begins. */
export function inspectionOf(own: OwnTwist): Inspection {
  return inspectionOfFile(own.id, fileOfTwist(own));
}

/** Only the latest file is remembered for each key. */
export function inspectionOfFile(key: string, file: TwistSource): Inspection {
  const known = inspections.get(key);
  if (known && isSameFile(known, file)) return known.result.value;
  const result = signal<Inspection>(null);
  inspections.set(key, { ...file, result });
  inspectTwist(file).then(
    (twist) => (result.value = twist),
    (error: unknown) =>
      (result.value = error instanceof Error ? error : new Error(messageOf(error))),
  );
  return result.value;
}

/** A failure that was not the twist's fault, such as a lost connection, is worth another try. */
export function forgetFailedDownloads(): void {
  for (const [id, { result }] of inspections) {
    const outcome = result.peek();
    if (outcome instanceof Error && !(outcome instanceof InputError)) inspections.delete(id);
  }
}

/**
 * The twists that have been chosen, or null while some load. Those that are gone are left out.
 * @returns The error of the first that does not load, if one does not.
 */
export function twistsOf(choices: readonly TwistChoice[]): StoredTwist[] | Error | null {
  const hasOwn = choices.some((choice) => typeof choice === "string" && !isTwistId(choice));
  const own = hasOwn ? readOwnTwists() : [];
  if (!own) return null;
  const loaded = own.filter((twist) => choices.includes(choiceOfOwn(twist))).map(inspectionOf);
  const failure = loaded.find((outcome) => outcome instanceof Error);
  if (failure) return failure;
  if (loaded.includes(null)) return null;
  return inPlayingOrder([
    ...choices.filter((choice) => typeof choice !== "string" || isTwistId(choice)),
    ...loaded.filter((outcome): outcome is TwistFile => outcome !== null),
  ]);
}

/** A leaderboard is for a mix in any order, so every screen and link plays it in this one. */
export function inPlayingOrder(twists: readonly StoredTwist[]): StoredTwist[] {
  const textOf = (twist: Exclude<StoredTwist, string>): string =>
    "source" in twist ? twist.source : twist.name;
  return [
    ...TWIST_IDS.filter((id) => twists.includes(id)),
    ...twists
      .filter((twist) => typeof twist !== "string")
      .sort((a, b) => +(textOf(a) > textOf(b)) - +(textOf(a) < textOf(b))),
  ];
}
