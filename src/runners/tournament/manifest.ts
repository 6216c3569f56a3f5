/** `tournament.json`: all that must stay the same for a tournament's games to count together. */
import * as v from "valibot";
import { distinctNames } from "../../arena/distinct-names.ts";
import { FORMATS } from "../../arena/tournament/schedule.ts";
import { formatVersionFor, type StoredSetup, storeSetup } from "../../game/resolved-setup.ts";
import { resolveSetup } from "../../game/setup.ts";
import { isTwistFile } from "../../game/twists/twist-program.ts";
import { isoDateSchema } from "../../replays/read-replay.ts";
import { itemAt } from "../../util/lists.ts";
import { checkFormat } from "../../util/format-version.ts";
import { check, fields, list, oneOf, wholeNumber } from "../../util/schema.ts";
import { quote } from "../../util/text.ts";
import { MAX_ENTRIES } from "./entries.ts";

const FORMAT = "snakeyard-tournament";
const VERSION = 2;

const positive = wholeNumber(1, Number.MAX_SAFE_INTEGER);

const manifestSchema = fields({
  /** When it was begun. */
  date: isoDateSchema,
  schedule: oneOf(FORMATS),
  games: positive,
  setup: v.unknown(),
  budget: positive,
  timeoutMs: positive,
  replays: oneOf(["all", "none"]),
  bots: list(fields({ name: v.string("text"), identity: v.string("text") }), 2, MAX_ENTRIES),
});

export interface Manifest extends v.InferOutput<typeof manifestSchema> {
  /** Its `players` are the seats, and its seed is that of the first board. */
  setup: StoredSetup;
}

export function formatManifest(manifest: Manifest): string {
  const version = formatVersionFor(resolveSetup(manifest.setup));
  return `${JSON.stringify({ format: FORMAT, version, ...manifest }, null, 2)}\n`;
}

/** @throws An `InputError` that names what is wrong with it. */
export function readManifest(data: unknown): Manifest {
  checkFormat(data, FORMAT, VERSION, "tournament");
  const manifest = check(manifestSchema, data, "tournament");
  return { ...manifest, setup: storeSetup(resolveSetup(manifest.setup)) };
}

/** A sentence for each thing that is no longer as it was. */
export function changesBetween(before: Manifest, now: Manifest): string[] {
  return [
    ...changedSettings(before, now),
    ...changedItems("twist", twistsOf(before), twistsOf(now)),
    ...changedItems("bot", before.bots, now.bots),
  ];
}

function changedSettings(before: Manifest, now: Manifest): string[] {
  const [old, present] = [settingsOf(before), settingsOf(now)];
  // Another mode has other options, which would bury the one change that matters.
  const isSameMode = before.setup.mode === now.setup.mode;
  const changes = Object.keys(old)
    .filter((flag) => old[flag] !== present[flag] && (isSameMode || !flag.startsWith("--option")))
    .map((flag) => `${flag} was ${quote(old[flag])}, and is now ${quote(present[flag])}.`);
  const isSameBoard = JSON.stringify(before.setup.levels) === JSON.stringify(now.setup.levels);
  return isSameBoard ? changes : [...changes, "--level has changed."];
}

function settingsOf(manifest: Manifest): Record<string, unknown> {
  const { mode, seed, players, options } = manifest.setup;
  return {
    "--format": manifest.schedule,
    "--games": manifest.games,
    "--seats": players,
    "--mode": mode,
    "--seed": seed,
    "--budget": manifest.budget,
    "--timeout": manifest.timeoutMs,
    "--replays": manifest.replays,
    ...Object.fromEntries(
      Object.entries(options).map(([key, value]) => [`--option ${key}`, value]),
    ),
  };
}

interface Identified {
  name: string;
  identity: string;
}

function twistsOf({ setup: { twists = [] } }: Manifest): Identified[] {
  const names = distinctNames(
    twists.map((twist) => {
      if (typeof twist === "string") return twist;
      return isTwistFile(twist) ? twist.file : twist.name;
    }),
  );
  return twists.map((twist, at) => ({ name: itemAt(names, at), identity: JSON.stringify(twist) }));
}

function changedItems(noun: string, before: Identified[], now: Identified[]): string[] {
  const identities = (items: Identified[]): Map<string, string> =>
    new Map(items.map(({ name, identity }) => [name, identity]));
  const [old, present] = [identities(before), identities(now)];
  const changes = [...new Set([...old.keys(), ...present.keys()])].flatMap((name) => {
    if (old.get(name) === present.get(name)) return [];
    const change = !old.has(name) ? "is new" : present.has(name) ? "has changed" : "is missing";
    return `The ${noun} ${quote(name)} ${change}.`;
  });
  const isReordered = changes.length === 0 && before.some(({ name }, at) => now[at]?.name !== name);
  return isReordered ? [`The ${noun}s are in another order.`] : changes;
}
