/** A participant's bots and lessons: restoring them from the host, and keeping its copy fresh. */
import { computed, signal } from "@preact/signals";
import * as v from "valibot";
import { type Draft, DRAFTS_PATH } from "../../../../protocol/competition/drafts.ts";
import {
  BOT_PATH,
  type Me,
  ME_PATH,
  type SubmittedBot,
  TOKEN_PATH,
} from "../../../../protocol/competition/participant.ts";
import { persistently, Refusal, troubleOf } from "../../../event/api.ts";
import {
  addPassedLessons,
  passedLessons,
  passedLessonsName,
  passedSchema,
} from "../../../lessons/progress.ts";
import { notify } from "../../../messages.ts";
import { importBot } from "../../../own-bots/backup.ts";
import * as shelf from "../../../own-bots/shelf.ts";
import {
  type BotVersion,
  databaseName,
  type KeptTest,
  type OwnBot,
  withDatabase,
} from "../../../storage/database.ts";
import { entryKey } from "../../../storage/entry-key.ts";
import { ownBots } from "../../../storage/own-bots.ts";
import { readStored } from "../../../storage/preference.ts";
import { open } from "../../workshop/desk.ts";
import { DraftSync } from "./draft-sync.ts";
import { arrival, askAsMember, forgetMember } from "./membership.ts";

const PUSH_EVERY_MS = 2000;

export const isRestored = signal(false);
/** Why the host lacks some of the work, where that is not just a lost connection. */
export const draftRefusal = signal<string | null>(null);

let sync: DraftSync | undefined;
let pushing = Promise.resolve();

const drafts = computed((): Draft[] => [
  // Which tab wrote a bot is no business of the host's.
  ...ownBots.value.map((bot) => ({ store: "bots" as const, item: { ...bot, writer: "" } })),
  ...shelf.keptTests.value.map((item) => ({ store: "botTests" as const, item })),
  ...shelf.versions.value.map((item) => ({ store: "botVersions" as const, item })),
]);

/** Restores the work, and then sends every change until `ended`. */
export async function followOwnWork(ended: AbortSignal): Promise<void> {
  const get = <Answer>(path: string): Promise<Answer> =>
    persistently(() => askAsMember<Answer>("GET", path), { signal: ended });
  const [onHost, me, submitted] = await Promise.all([
    get<Draft[]>(DRAFTS_PATH),
    get<Me>(ME_PATH),
    get<SubmittedBot>(BOT_PATH),
    shelf.botStore.read(),
  ]);
  ended.throwIfAborted();
  await restore(onHost, me, submitted);
  sync = new DraftSync(onHost, (changes) => askAsMember("PUT", DRAFTS_PATH, changes));
  isRestored.value = true;

  let isChanged = true;
  ended.addEventListener(
    "abort",
    drafts.subscribe(() => (isChanged = true)),
  );
  while (!ended.aborted) {
    if (isChanged) {
      isChanged = false;
      await push().catch((error: unknown) => (isChanged ||= !(error instanceof Refusal)));
    }
    await new Promise((resolve) => setTimeout(resolve, PUSH_EVERY_MS));
  }
}

/** One at a time, so that an older text never arrives after a newer one. */
function push(): Promise<void> {
  const pushed = pushing.then(() => sync?.push(drafts.peek()));
  pushing = pushed.then(
    () => void (draftRefusal.value = null),
    (error: unknown) => void (draftRefusal.value = error instanceof Refusal ? error.message : null),
  );
  return pushed;
}

async function restore(onHost: readonly Draft[], me: Me, submitted: SubmittedBot): Promise<void> {
  const arriving = arrival.peek();
  const itemsIn = <Item>(name: Draft["store"]): Item[] =>
    onHost.filter(({ store }) => store === name).map(({ item }) => item as Item);
  const bots = itemsIn<OwnBot>("bots").map((bot) => {
    const known = ownBots.peek().find(({ id }) => id === bot.id);
    // One browser is signed in at a time, so it is ahead of the host unless it has just arrived.
    if (!known || !arriving) return known ?? bot;
    if (known.source !== bot.source) {
      shelf.keepVersion(known);
      notify(`This computer had another text of “${bot.name}”. It is kept under Versions.`);
    }
    shelf.changeBot(known, { name: bot.name, source: bot.source });
    return bot;
  });
  await addWork([bots, itemsIn("botVersions"), itemsIn("botTests")]);
  addPassedLessons(me.lessons);
  if (!arriving) return;

  if (arriving.bring !== null) {
    await addWork(await withDatabase(shelf.readBots, [[], [], []], arriving.bring));
    addPassedLessons(
      v.parse(v.fallback(passedSchema, []), readStored(passedLessonsName(arriving.bring))),
    );
  }
  if (submitted.version > 0) {
    const { source } = submitted;
    const holder = ownBots
      .peek()
      .find((bot) => [bot, ...shelf.versionsOf(bot)].some((one) => one.source === source));
    open(holder ?? shelf.addBot({ name: "Submitted bot", source }));
  }
  arrival.value = null;
}

async function addWork([bots, versions, tests]: [
  OwnBot[],
  BotVersion[],
  KeptTest[],
]): Promise<void> {
  for (const bot of bots) {
    const isOwn = (item: { bot: string }): boolean => item.bot === bot.id;
    await importBot({ ...bot, versions: versions.filter(isOwn), tests: tests.filter(isOwn) }).catch(
      (error: unknown) => notify(`A bot was not wholly restored. ${troubleOf(error)}`),
    );
  }
}

/** @throws If the host lacks any of the work. Nothing has then changed. */
export async function signOut(): Promise<void> {
  await push();
  await askAsMember("PUT", `${ME_PATH}/lessons`, { passed: passedLessons.peek() });
  await askAsMember("DELETE", TOKEN_PATH);
  forgetMember();
  if (entryKey) indexedDB.deleteDatabase(databaseName(entryKey));
}
