/** `tournament.json`: all that must stay the same for a tournament's games to count together. */
import * as v from "valibot";
import { FORMATS } from "../../arena/tournament/schedule.ts";
import { type StoredSetup, storeSetup } from "../../game/resolved-setup.ts";
import { resolveSetup } from "../../game/setup.ts";
import { isoDateSchema } from "../../replays/read-replay.ts";
import { check, checkFormat, fields, list, oneOf, wholeNumber } from "../../util/schema.ts";
import { quote } from "../../util/text.ts";
import { MAX_ENTRIES } from "./entries.ts";

const FORMAT = "snakeyard-tournament";
const VERSION = 1;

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
  return `${JSON.stringify({ format: FORMAT, version: VERSION, ...manifest }, null, 2)}\n`;
}

/** @throws An `InputError` that names what is wrong with it. */
export function readManifest(data: unknown): Manifest {
  checkFormat(data, FORMAT, VERSION, "tournament");
  const manifest = check(manifestSchema, data, "tournament");
  return { ...manifest, setup: storeSetup(resolveSetup(manifest.setup)) };
}

/** A sentence for each thing that is no longer as it was. */
export function changesBetween(before: Manifest, now: Manifest): string[] {
  return [...changedSettings(before, now), ...changedBots(before.bots, now.bots)];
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

function changedBots(before: Manifest["bots"], now: Manifest["bots"]): string[] {
  const identities = (bots: Manifest["bots"]): Map<string, string> =>
    new Map(bots.map(({ name, identity }) => [name, identity]));
  const [old, present] = [identities(before), identities(now)];
  const changes = [...new Set([...old.keys(), ...present.keys()])].flatMap((name) => {
    if (old.get(name) === present.get(name)) return [];
    const change = !old.has(name) ? "is new" : present.has(name) ? "has changed" : "is missing";
    return `The bot ${quote(name)} ${change}.`;
  });
  const isReordered = changes.length === 0 && before.some(({ name }, at) => now[at]?.name !== name);
  return isReordered ? ["The bots are in another order."] : changes;
}
