/** The bots' part of a data export. */
import * as v from "valibot";
import { type BotTest, readBotTests } from "../../../arena/bot-tests.ts";
import { isoDateSchema } from "../../../replays/read-replay.ts";
import { LANGUAGES } from "../../../sandbox/languages.ts";
import { InputError } from "../../../util/errors.ts";
import { itemAt } from "../../../util/lists.ts";
import {
  check,
  fields,
  isRecord,
  list,
  oneOf,
  predicateSchema,
  text,
} from "../../../util/schema.ts";
import {
  addBot,
  botCode,
  botStore,
  botVersions,
  keepVersion,
  saveTest,
  storedTests,
  testsOf,
  versionsOf,
} from "../../lib/db/bot-store.ts";
import { ownBots } from "../../lib/db/own-bots.ts";

/** Longer than a bot may be, since a draft that is too long to run is still somebody's work. */
const source = text(4 * 1024 * 1024);
const id = text(100);
const MAX_ITEMS = 100_000;

const botSchema = fields({
  id,
  name: text(100),
  date: isoDateSchema,
  source,
  language: v.optional(oneOf(LANGUAGES)),
  lesson: v.optional(id),
  versions: list(fields({ id, date: isoDateSchema, source }), 0, MAX_ITEMS),
  tests: list(
    fields({ id, date: isoDateSchema, test: predicateSchema<BotTest>("a test", isRecord) }),
    0,
    MAX_ITEMS,
  ),
});

export function exportBots(): v.InferOutput<typeof botSchema>[] {
  return ownBots.peek().map((bot) => ({
    id: bot.id,
    name: bot.name,
    date: bot.date,
    source: bot.source,
    language: bot.language,
    lesson: bot.lesson,
    versions: versionsOf(bot).map(({ id, date, source }) => ({ id, date, source })),
    tests: testsOf(bot).map(({ id, date, test }) => ({ id, date, test })),
  }));
}

/** A bot that is here already keeps its text, and gains the other as a version. */
export async function importBot(data: unknown): Promise<"added" | "known"> {
  const { versions, tests, ...bot } = check(botSchema, data, "bot");
  const checked = readBotTests(tests.map(({ test }) => test));
  await botStore.read();
  const known = ownBots.peek().find((own) => own.id === bot.id);
  if (!known) addBot(bot);
  for (const version of versions) {
    if (!botVersions.peek().some((own) => own.id === version.id)) {
      botCode.adoptVersion({ ...version, bot: bot.id });
    }
  }
  const isNewText =
    known && ![known, ...versionsOf(known)].some((own) => own.source === bot.source);
  if (isNewText) keepVersion({ ...known, source: bot.source });
  for (const [index, kept] of tests.entries()) {
    if (!storedTests.peek().some((own) => own.id === kept.id))
      saveTest({ ...kept, test: itemAt(checked, index), bot: bot.id });
  }
  if (!(await botStore.isAllStored())) throw new InputError("This browser could not store it.");
  return known ? "known" : "added";
}
