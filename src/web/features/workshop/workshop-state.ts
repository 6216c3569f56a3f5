/** The Workshop's state: which bot is open, and the game that it is tried in. */
import { computed, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { PortableBot } from "../../../arena/job.ts";
import { STARTERS } from "../../../arena/starter-bots.ts";
import { DEFAULT_BUDGET } from "../../../bot-api/answer.ts";
import { catalogueEntryOf } from "../../../bots/catalogue.ts";
import { withBotLimits } from "../../../game/bot-limits.ts";
import { parseSeed } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { modeNamed, MODES } from "../../../modes/index.ts";
import type { Mode } from "../../../modes/mode.ts";
import { MAX_TURNS } from "../../../rules/endings.ts";
import type { Language } from "../../../sandbox/languages.ts";
import { InputError } from "../../../util/errors.ts";
import { listOf } from "../../../util/lists.ts";
import { text } from "../../../util/schema.ts";
import { hasPython } from "../../lib/bots/interpreter-status.ts";
import type { PlayerSpec } from "../../lib/bots/player-spec.ts";
import { addBot, botStore, botVersions, versionsOf } from "../../lib/db/bot-store.ts";
import type { BotVersion, OwnBot } from "../../lib/db/database.ts";
import { languageOfBot, ownBots, portableOwn, seatChoiceOf } from "../../lib/db/own-bots.ts";
import { preference } from "../../lib/db/preference.ts";
import { type Lesson, LESSONS } from "../lessons/index.ts";
import { type Choices, choicesSchema, defaultChoices, PERSON, playersOf } from "../play/index.ts";
import { fixedChoices, fixedGame } from "./fixed-game.ts";
import { chosenLanguage, newBotLanguage } from "./new-bot-language.ts";
import { pasted, type PastedPosition } from "./pasted-position.ts";
import { type RunInputs, runInputsOf, type TrialGame } from "./run-inputs.ts";

/** A good bot could play for hours, and its author wants an answer in seconds. */
const DEFAULT_TURN_LIMIT = 1000;

export const STARTER: Record<Language, string> = { typescript: STARTERS.ts, python: STARTERS.py };

const lastBotId = preference("workshop.bot", v.nullable(text(100)), null);
export const lastModeId = preference("workshop.mode", text(100), "classic");

/** Each tab has a bot of its own open, so this follows the preference only at the start. */
const openBotId = signal(lastBotId.peek());

export const seedText = preference("workshop.seed", text(32), "1");

export const openBot = computed(
  () => ownBots.value.find(({ id }) => id === openBotId.value) ?? ownBots.value[0] ?? null,
);

/** The open bot can't play until its interpreter has come. */
export const isWaitingForPython = computed(
  () => openBot.value?.language === "python" && !hasPython.value,
);

export function lessonOf(bot: OwnBot | null): Lesson | null {
  return LESSONS.find(({ id }) => id === bot?.lesson) ?? null;
}

export const lesson = computed(() => lessonOf(openBot.value));

/** The text that a bot of this lesson and language begins as. */
export function starterOf(bot: OwnBot): string {
  const language = languageOfBot(bot);
  return lessonOf(bot)?.code[language].starter ?? STARTER[language];
}

export const mode = computed(() => {
  const id =
    (lesson.value ?? pasted.value)?.setup.mode ?? fixedGame.value?.mode ?? lastModeId.value;
  return MODES.find((one) => one.id === id) ?? modeNamed("classic");
});

/** A lesson's goal was set with the usual budget, so it keeps that at a competition too. */
export const budget = computed(
  () => (lesson.value ? null : fixedGame.value)?.budget ?? DEFAULT_BUDGET,
);

export const chosenTab = signal("This turn");

export function showTab(label: string): void {
  chosenTab.value = label;
}

/** Going to a bot in the other language is a choice of that language. */
export function selectBot({ id }: Pick<OwnBot, "id">): void {
  lastBotId.value = openBotId.value = id;
  const bot = openBot.peek();
  if (bot && languageOfBot(bot) !== newBotLanguage.peek())
    chosenLanguage.value = languageOfBot(bot);
}

/** An upload is always a new bot, so that it can't replace anything. */
export async function importBotFile(
  name: string,
  source: string,
  language = newBotLanguage.peek(),
): Promise<void> {
  await botStore.read();
  selectBot(addBot({ name, source, language }));
}

/** Whether any bot is more than the text that it began as. */
export const hasOwnWork = computed(() => {
  const taught = LESSONS.flatMap(({ code }) => Object.values(code).map(({ starter }) => starter));
  const starters = [...Object.values(STARTER), ...taught];
  return ownBots.value.some(({ source }) => !starters.includes(source));
});

export function openNewBot(): void {
  const language = newBotLanguage.peek();
  selectBot(addBot({ name: "My bot", source: STARTER[language], language }));
}

export async function loadWorkshop(): Promise<void> {
  await botStore.read();
  if (!openBot.peek()) openNewBot();
}

const choicesByMode = new Map<Mode, Signal<Choices>>();

/** The first seat is the open bot's, whatever it holds here. */
export function choicesIn(chosen: Mode): Signal<Choices> {
  if (fixedGame.value) return fixedChoices;
  const limit = chosen.options.maxTurns?.default === null ? { maxTurns: DEFAULT_TURN_LIMIT } : {};
  const usual = { ...defaultChoices(chosen), options: limit };
  const choices =
    choicesByMode.get(chosen) ?? preference(`workshop.mode.${chosen.id}`, choicesSchema, usual);
  choicesByMode.set(chosen, choices);
  return choices;
}

/** Who holds each seat after the open bot's. */
export const opponents = computed(
  () => lesson.value?.opponents ?? choicesIn(mode.value).value.seats.slice(1),
);

export function labelOf(seatChoice: string): string {
  if (seatChoice === PERSON) return "you";
  const own =
    versionIn(seatChoice) ?? ownBots.value.find((one) => seatChoiceOf(one) === seatChoice);
  return own?.name ?? catalogueEntryOf(seatChoice)?.title ?? "a bot that is gone";
}

export function seatChoiceOfVersion({ id }: BotVersion): string {
  return `version:${id}`;
}

export function nameOfVersion(version: BotVersion): string {
  const bot = ownBots.value.find(({ id }) => id === version.bot);
  return `${bot?.name ?? ""} v${versionsOf({ id: version.bot }).findIndex(({ id }) => id === version.id) + 1}`;
}

export function portableVersion(version: BotVersion): PortableBot {
  const { language } = ownBots.value.find(({ id }) => id === version.bot) ?? {};
  return portableOwn({ name: nameOfVersion(version), source: version.source, language });
}

/** The inputs of a run that began now. */
export const runInputs = computed(() => inputsFor(trialOf));

/** The same for a comparison or a lesson's check, which plays whole games on many seeds. */
export const seedlessInputs = computed(() =>
  inputsFor((bot) => {
    const trial = wholeTrialOf(bot);
    return { ...trial, setup: { ...trial.setup, seed: 0 } };
  }),
);

function inputsFor(plan: (bot: OwnBot) => TrialGame): RunInputs | null {
  const bot = openBot.value;
  if (!bot) return null;
  try {
    return runInputsOf(bot, plan(bot), budget.value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return runInputsOf(bot, null, budget.value);
  }
}

/**
 * The game that the Workshop is set up for.
 * @throws An `InputError` if it can't be played.
 */
export function trialOf(bot: OwnBot): TrialGame {
  const given = lesson.value ? null : pasted.value;
  return given ? trialFrom(given, bot) : wholeTrialOf(bot);
}

function trialFrom({ setup: given, turn, seat, opponent }: PastedPosition, bot: OwnBot): TrialGame {
  const setup = resolveSetup({
    ...given,
    seed: parseSeed(seedText.value),
    options: { ...given.options, maxTurns: Math.min(turn + DEFAULT_TURN_LIMIT, MAX_TURNS) },
  });
  const seatChoices = listOf(setup.players, (one) => (one === seat ? seatChoiceOf(bot) : opponent));
  return { setup: withBotLimits(setup), players: playersOf(seatChoices), seat };
}

/** A game from its opening, even while a position is pasted, with the bot in the first seat. */
export function wholeTrialOf(bot: OwnBot): TrialGame {
  const taught = lesson.value;
  const { options } = choicesIn(mode.value).value;
  const seatChoices = [seatChoiceOf(bot), ...opponents.value];
  const setup = resolveSetup({
    mode: mode.value.id,
    seed: parseSeed(seedText.value),
    players: seatChoices.length,
    options: taught ? taught.setup.options : options,
  });
  return { setup: withBotLimits(setup), players: playersOf(seatChoices, versionIn), seat: 0 };
}

function versionIn(seatChoice: string): PlayerSpec | undefined {
  const version = botVersions.value.find((one) => seatChoiceOfVersion(one) === seatChoice);
  if (!version) return undefined;
  return { name: nameOfVersion(version), bot: portableVersion(version) };
}
