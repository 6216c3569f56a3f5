/** A participant's bots and lessons: restoring them from the host, and keeping its copy fresh. */
import { computed, signal } from "@preact/signals";
import pLimit from "p-limit";
import * as v from "valibot";
import { DRAFTS_PATH, type WorkshopDraft } from "../../../../protocol/competition/drafts.ts";
import {
  BOT_PATH,
  ME_PATH,
  type ParticipantProfile,
  type SubmittedBot,
  TOKEN_PATH,
} from "../../../../protocol/competition/participant.ts";
import { RequestRefusedError } from "../../../lib/api/server.ts";
import { notify } from "../../../lib/browser/notices.ts";
import {
  addBot,
  botStore,
  botVersions,
  changeBot,
  keepVersion,
  readBots,
  storedTests,
  versionsOf,
} from "../../../lib/db/bot-store.ts";
import { type OwnBot, withDatabase } from "../../../lib/db/database.ts";
import { databaseName } from "../../../lib/db/database-name.ts";
import { entryKey } from "../../../lib/db/entry-key.ts";
import {
  addPassedLessons,
  passedLessons,
  passedLessonsName,
  passedSchema,
} from "../../../lib/db/lesson-progress.ts";
import { languageOfOwn, ownBots } from "../../../lib/db/own-bots.ts";
import { readStored } from "../../../lib/db/preference.ts";
import { importBot } from "../../backup/index.ts";
import { selectBot } from "../../workshop/index.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { DraftSync } from "./draft-sync.ts";
import { arrival, forgetMember, readAsMember, requestAsMember } from "./membership.ts";
import { repeatOnChange } from "./repeat-on-change.ts";

export const isRestored = signal(false);
/** Why the host lacks some of the work, where that is not just a lost connection. */
export const draftRefusal = signal<string | null>(null);

let sync: DraftSync | undefined;
const inOrder = pLimit(1);

const drafts = computed((): WorkshopDraft[] => [
  // The host need not know which tab wrote a bot.
  ...ownBots.value.map((bot) => ({ store: "bots" as const, item: { ...bot, writer: "" } })),
  ...storedTests.value.map((item) => ({ store: "botTests" as const, item })),
  ...botVersions.value.map((item) => ({ store: "botVersions" as const, item })),
]);

/** Restores the work, and then sends every change until `ended`. */
export async function followOwnWork(ended: AbortSignal): Promise<void> {
  const [onHost, me, submitted] = await Promise.all([
    readAsMember<WorkshopDraft[]>(DRAFTS_PATH, ended),
    readAsMember<ParticipantProfile>(ME_PATH, ended),
    readAsMember<SubmittedBot>(BOT_PATH, ended),
    botStore.read(),
  ]);
  ended.throwIfAborted();
  await restore(onHost, me, submitted);
  sync = new DraftSync(onHost, (changes) => requestAsMember("PUT", DRAFTS_PATH, changes));
  isRestored.value = true;
  // What the host has refused is not worth another try until it changes.
  const pushUnlessRefused = (): Promise<void> =>
    push().catch((error: unknown) => {
      if (!(error instanceof RequestRefusedError)) throw error;
    });
  await repeatOnChange(drafts, pushUnlessRefused, ended);
}

/** One at a time, so that an older text never arrives after a newer one. */
async function push(): Promise<void> {
  try {
    await inOrder(() => sync?.push(drafts.peek()));
    draftRefusal.value = null;
  } catch (error) {
    draftRefusal.value = error instanceof RequestRefusedError ? error.message : null;
    throw error;
  }
}

async function restore(
  onHost: readonly WorkshopDraft[],
  me: ParticipantProfile,
  submitted: SubmittedBot,
): Promise<void> {
  const arriving = arrival.peek();
  const itemsIn = <Item>(name: WorkshopDraft["store"]): Item[] =>
    onHost.filter(({ store }) => store === name).map(({ item }) => item as Item);
  const bots = itemsIn<OwnBot>("bots").map((bot) => {
    const known = ownBots.peek().find(({ id }) => id === bot.id);
    // One browser is signed in at a time, so it is ahead of the host unless it has just arrived.
    if (!known || !arriving) return known ?? bot;
    if (known.source !== bot.source) {
      keepVersion(known);
      notify(`This computer had another text of “${bot.name}”. It is kept under Versions.`);
    }
    changeBot(known, { name: bot.name, source: bot.source });
    return bot;
  });
  await addWork([bots, itemsIn("botVersions"), itemsIn("botTests")]);
  addPassedLessons(me.lessons);
  if (!arriving) return;

  if (arriving.bring !== null) {
    await addWork(await withDatabase(readBots, [[], [], []], arriving.bring));
    addPassedLessons(
      v.parse(v.fallback(passedSchema, []), readStored(passedLessonsName(arriving.bring))),
    );
  }
  // Their language follows the bot that is opened, and their first bot is in the competition's.
  const newest = bots.at(-1);
  if (submitted.version > 0) {
    const { source, language } = submitted;
    const holder = ownBots
      .peek()
      .filter((bot) => languageOfOwn(bot) === language)
      .find((bot) => [bot, ...versionsOf(bot)].some((one) => one.source === source));
    selectBot(holder ?? addBot({ name: "Submitted bot", source, language }));
  } else if (newest) selectBot(newest);
  arrival.value = null;
}

type Work = Awaited<ReturnType<typeof readBots>>;

async function addWork([bots, versions, tests]: Work): Promise<void> {
  for (const bot of bots) {
    const isOwn = (item: { bot: string }): boolean => item.bot === bot.id;
    await importBot({ ...bot, versions: versions.filter(isOwn), tests: tests.filter(isOwn) }).catch(
      (error: unknown) => notify(`A bot was not wholly restored. ${describeRequestError(error)}`),
    );
  }
}

/** @throws If the host lacks any of the work. Nothing has then changed. */
export async function signOut(): Promise<void> {
  await push();
  await requestAsMember("PUT", `${ME_PATH}/lessons`, { passed: passedLessons.peek() });
  await requestAsMember("DELETE", TOKEN_PATH);
  forgetMember();
  if (entryKey) indexedDB.deleteDatabase(databaseName(entryKey));
}
