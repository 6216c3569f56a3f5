/** A bot keeps its language for life, so changing language means going to another bot. */
import { batch } from "@preact/signals";
import { guessLanguage } from "../../../sandbox/guess-language.ts";
import { type Language, LANGUAGE_NAMES } from "../../../sandbox/languages.ts";
import {
  addBot,
  botCode,
  changeBot,
  keepVersion,
  removeBot,
  testsOf,
  versionsOf,
} from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { languageOfBot, ownBots } from "../../lib/db/own-bots.ts";
import { type Lesson, LESSONS } from "../lessons/index.ts";
import { chosenLanguage } from "./new-bot-language.ts";
import { lessonOf, selectBot, starterOf, STARTER } from "./workshop-state.ts";

/** By a new bot's id, the id of the one that was left for it. Changing back returns there. */
const origins = new Map<string, string>();

/** Each lesson has a bot of its own in each language, so starting one replaces nobody's work. */
export function botForLesson(lesson: Lesson, language: Language): OwnBot {
  const begun = ownBots
    .peek()
    .find((bot) => bot.lesson === lesson.id && languageOfBot(bot) === language);
  if (begun) return begun;
  const name = nameIn(language, `Lesson ${LESSONS.indexOf(lesson) + 1}`);
  return addBot({ name, language, source: lesson.code[language].starter, lesson: lesson.id });
}

/** Whether nothing is lost if the bot goes, given that the text `keptElsewhere` is safe. */
export function isUntouched(bot: OwnBot, keptElsewhere?: string): boolean {
  const known = [starterOf(bot), keptElsewhere];
  const texts = [bot, ...versionsOf(bot)];
  return testsOf(bot).length === 0 && texts.every(({ source }) => known.includes(source));
}

/** Opens the bot's counterpart in the other language. One that nobody has touched makes way. */
export function changeLanguage(bot: OwnBot, language: Language): void {
  batch(() => {
    const isReplaced = isUntouched(bot);
    if (isReplaced) removeBot(bot);
    const origin = ownBots.peek().find(({ id }) => isReplaced && id === origins.get(bot.id));
    const next = origin ?? counterpartOf(bot, language);
    if (!isReplaced) origins.set(next.id, bot.id);
    chosenLanguage.value = language;
    selectBot(next);
  });
}

/** The language that the bot's text seems to be in, if that is not the bot's. */
export function foreignLanguageOf(bot: OwnBot): Language | null {
  const guessed = guessLanguage(bot.source);
  return guessed === languageOfBot(bot) ? null : guessed;
}

/** Code of the other language may be about to move out, and then the bot needs its own back. */
export function keepBeforeForeignText(bot: OwnBot, source: string): void {
  if (foreignLanguageOf({ ...bot, source }) && isInOwnLanguage(bot, bot.source)) keepVersion(bot);
}

/** Gives the bot's text to its counterpart, and the bot its last text in its own language. */
export function moveForeignText(bot: OwnBot, language: Language): void {
  batch(() => {
    const own = versionsOf(bot).findLast(({ source }) => isInOwnLanguage(bot, source));
    if (isUntouched(bot, bot.source)) removeBot(bot);
    else changeBot(bot, { source: own?.source ?? starterOf(bot) });
    const next = counterpartOf(bot, language);
    if (!isUntouched(next)) keepVersion(next);
    changeBot(next, { source: bot.source });
    selectBot(next);
  });
}

function isInOwnLanguage(bot: OwnBot, source: string): boolean {
  return guessLanguage(source) === languageOfBot(bot);
}

function counterpartOf(bot: OwnBot, language: Language): OwnBot {
  const lesson = lessonOf(bot);
  if (lesson) return botForLesson(lesson, language);
  const name = bot.name.replace(` (${LANGUAGE_NAMES[languageOfBot(bot)]})`, "");
  return addBot({ name: nameIn(language, name), language, source: STARTER[language] });
}

/** Where a bot in the other language has the name, the language tells the two apart. */
function nameIn(language: Language, name: string): string {
  return botCode.freeName(name) === name ? name : `${name} (${LANGUAGE_NAMES[language]})`;
}
