/** The Workshop's state: which bot is open, and the game that it is tried in. */
import { computed, type Signal, signal } from "@preact/signals";
import type { PortableBot } from "../../../arena/job.ts";
import { STARTERS } from "../../../arena/starter-bots.ts";
import { loadTaskTwists } from "../../../assignments/check-task.ts";
import { DEFAULT_BUDGET } from "../../../bot-api/answer.ts";
import { catalogueEntryOf } from "../../../bots/catalogue.ts";
import { withBotLimits } from "../../../game/bot-limits.ts";
import { parseSeed } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import { modeNamed, MODES } from "../../../modes/index.ts";
import type { Mode } from "../../../modes/mode.ts";
import { MAX_TURNS } from "../../../rules/endings.ts";
import { InputError } from "../../../util/errors.ts";
import { listOf } from "../../../util/lists.ts";
import { memoize } from "../../../util/memoize.ts";
import { text } from "../../../util/schema.ts";
import { hasPython } from "../../lib/bots/interpreter-status.ts";
import type { PlayerSpec } from "../../lib/bots/player-spec.ts";
import { assignmentStore } from "../../lib/db/assignment-store.ts";
import {
  addBot,
  botCode,
  botStore,
  botVersions,
  removeBot,
  testsOf,
  versionsOf,
} from "../../lib/db/bot-store.ts";
import type { BotVersion, OwnBot } from "../../lib/db/database.ts";
import { choiceOfOwn, ownBots, portableOwn } from "../../lib/db/own-bots.ts";
import { twistStore } from "../../lib/db/own-twists.ts";
import { preference } from "../../lib/db/preference.ts";
import { inspectTwist } from "../../lib/twists/inspect-twist.ts";
import { type Choices, choicesSchema, defaultChoices, PERSON, playersOf } from "../play/index.ts";
import { chosenTwists, loadTwists } from "./chosen-twists.ts";
import { createCodeList } from "./code-list.ts";
import { fixedChoices, fixedGame } from "./fixed-game.ts";
import { newBotLanguage } from "./new-bot-language.ts";
import { pasted, type PastedPosition } from "./pasted-position.ts";
import { type RunInputs, runInputsOf, type TrialGame } from "./run-inputs.ts";
import { withSliderValues } from "./slider-values.ts";

/** A good bot could play for hours, and its author wants an answer in seconds. */
const DEFAULT_TURN_LIMIT = 1000;

export const bots = createCodeList({
  kind: "bot",
  items: ownBots,
  store: botCode,
  remove: removeBot,
  countTests: (bot) => testsOf(bot).length,
  starters: { typescript: STARTERS.ts, python: STARTERS.py },
});

export const { open: openBot, task, select: selectBot } = bots;

export const lastModeId = preference("workshop.mode", text(100), "classic");
export const seedText = preference("workshop.seed", text(32), "1");

export const trialTwists = chosenTwists("workshop.twists");

/** A task, a pasted position and a competition each set their own. */
export const canChooseTwists = computed(() => !task.value && !pasted.value && !fixedGame.value);

/** The twists that the open bot is tried with. Rejects if one does not load. */
export async function loadTrialTwists(): Promise<readonly StoredTwist[]> {
  if (canChooseTwists.peek()) return loadTwists(trialTwists.twists.peek());
  const set = task.peek();
  return set ? loadTaskTwists(set, inspectTwist) : fixedTwists.peek();
}

const fixedTwists = computed(() => (task.value ? null : fixedGame.value)?.twists ?? []);

/** The open bot can't play until its interpreter has come. */
export const isWaitingForPython = computed(
  () => openBot.value?.language === "python" && !hasPython.value,
);

export const mode = computed(() => {
  const id = (task.value ?? pasted.value)?.setup.mode ?? fixedGame.value?.mode ?? lastModeId.value;
  return MODES.find((one) => one.id === id) ?? modeNamed("classic");
});

/** A task's goal was set with the usual budget, so it keeps that at a competition too. */
export const budget = computed(
  () => (task.value ? null : fixedGame.value)?.budget ?? DEFAULT_BUDGET,
);

export const chosenTab = signal("This turn");

export function showTab(label: string): void {
  chosenTab.value = label;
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

export async function loadWorkshop(): Promise<void> {
  await Promise.all([botStore.read(), twistStore.read(), assignmentStore.read()]);
  if (!openBot.peek()) bots.openNew();
}

const storedChoicesIn = memoize((chosen: Mode): Signal<Choices> => {
  const limit = chosen.options.maxTurns?.default === null ? { maxTurns: DEFAULT_TURN_LIMIT } : {};
  const usual = { ...defaultChoices(chosen), options: limit };
  return preference(`workshop.mode.${chosen.id}`, choicesSchema, usual);
});

/** The first seat is the open bot's, whatever it holds here. */
export function choicesIn(chosen: Mode): Signal<Choices> {
  return fixedGame.value ? fixedChoices : storedChoicesIn(chosen);
}

/** Who holds each seat after the open bot's. */
export const opponents = computed(
  () => task.value?.opponents ?? choicesIn(mode.value).value.seats.slice(1),
);

export function labelOf(seatChoice: string): string {
  if (seatChoice === PERSON) return "you";
  const own = versionIn(seatChoice) ?? ownBots.value.find((one) => choiceOfOwn(one) === seatChoice);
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

/** The same for a comparison or a task's check, which plays whole games on many seeds. */
export const seedlessInputs = computed(() =>
  inputsFor((bot) => {
    const trial = wholeTrialOf(bot);
    return { ...trial, setup: { ...trial.setup, seed: 0 } };
  }),
);

function inputsFor(plan: (bot: OwnBot) => TrialGame): RunInputs | null {
  const bot = openBot.value;
  if (!bot) return null;
  const twists = canChooseTwists.value
    ? trialTwists.twists.value
    : (task.value?.twists ?? fixedTwists.value);
  try {
    return runInputsOf(bot, plan(bot), budget.value, twists);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return runInputsOf(bot, null, budget.value, twists);
  }
}

/**
 * The game that the Workshop is set up for.
 * @param twists From `loadTrialTwists`.
 * @throws An `InputError` if it can't be played.
 */
export function trialOf(bot: OwnBot, twists?: readonly StoredTwist[]): TrialGame {
  const given = task.value ? null : pasted.value;
  const trial = given ? trialFrom(given, bot) : wholeTrialOf(bot, twists);
  const players = trial.players.map((one, seat) =>
    seat === trial.seat && one.bot ? { ...one, bot: withSliderValues(one.bot, bot) } : one,
  );
  return { ...trial, players };
}

function trialFrom({ setup: given, turn, seat, opponent }: PastedPosition, bot: OwnBot): TrialGame {
  const setup = resolveSetup({
    ...given,
    seed: parseSeed(seedText.value),
    options: { ...given.options, maxTurns: Math.min(turn + DEFAULT_TURN_LIMIT, MAX_TURNS) },
  });
  const seatChoices = listOf(setup.players, (one) => (one === seat ? choiceOfOwn(bot) : opponent));
  return { setup: withBotLimits(setup), players: playersOf(seatChoices), seat };
}

/** A game from its opening, even while a position is pasted, with the bot in the first seat. */
export function wholeTrialOf(bot: OwnBot, twists?: readonly StoredTwist[]): TrialGame {
  const taught = task.value;
  const { options } = choicesIn(mode.value).value;
  const seatChoices = [choiceOfOwn(bot), ...opponents.value];
  const setup = resolveSetup({
    mode: mode.value.id,
    seed: parseSeed(seedText.value),
    players: seatChoices.length,
    options: taught ? taught.setup.options : options,
    levels: taught?.setup.levels,
    twists,
  });
  return { setup: withBotLimits(setup), players: playersOf(seatChoices, versionIn), seat: 0 };
}

function versionIn(seatChoice: string): PlayerSpec | undefined {
  const version = botVersions.value.find((one) => seatChoiceOfVersion(one) === seatChoice);
  if (!version) return undefined;
  return { name: nameOfVersion(version), bot: portableVersion(version) };
}
