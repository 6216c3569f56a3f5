/** The bots' part of a data export. */
import type * as v from "valibot";
import { type BotTest, readBotTests } from "../../../arena/bot-tests.ts";
import { InputError } from "../../../util/errors.ts";
import { itemAt } from "../../../util/lists.ts";
import { check, fields, isRecord, list, predicateSchema } from "../../../util/schema.ts";
import { botCode, botStore, saveTest, storedTests, testsOf } from "../../lib/db/bot-store.ts";
import { ownBots } from "../../lib/db/own-bots.ts";
import { codeEntries, datedEntries, exportCode, importCode, MAX_ITEMS } from "./code-backup.ts";

const botSchema = fields({
  ...codeEntries,
  tests: list(
    fields({ ...datedEntries, test: predicateSchema<BotTest>("a test", isRecord) }),
    0,
    MAX_ITEMS,
  ),
});

export function exportBots(): v.InferOutput<typeof botSchema>[] {
  return ownBots.peek().map((bot) => ({
    ...exportCode(botCode, bot),
    tests: testsOf(bot).map(({ id, date, test }) => ({ id, date, test })),
  }));
}

export async function importBot(data: unknown): Promise<"added" | "known"> {
  const { tests, ...bot } = check(botSchema, data, "bot");
  const checked = readBotTests(tests.map(({ test }) => test));
  await botStore.read();
  const known = ownBots.peek().find((own) => own.id === bot.id);
  importCode(botCode, bot, known);
  for (const [index, kept] of tests.entries()) {
    if (!storedTests.peek().some((own) => own.id === kept.id))
      saveTest({ ...kept, test: itemAt(checked, index), bot: bot.id });
  }
  if (!(await botStore.isAllStored())) throw new InputError("This browser could not store it.");
  return known ? "known" : "added";
}
