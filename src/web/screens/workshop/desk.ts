/** What lies on the Workshop's desk: which bot is open, and the game that it is tried in. */
import { computed, type Signal, signal } from "@preact/signals";
import * as v from "valibot";
import type { PortableBot } from "../../../arena/job.ts";
import { STARTERS } from "../../../arena/starters.ts";
import { DEFAULT_BUDGET } from "../../../bot-api/answer.ts";
import { listingOf } from "../../../bots/catalogue.ts";
import { InputError } from "../../../util/errors.ts";
import { listOf } from "../../../util/lists.ts";
import { text } from "../../../util/schema.ts";
import { withBotLimits } from "../../../game/bot-limits.ts";
import { parseSeed, resolveSetup } from "../../../game/setup.ts";
import { MAX_TURNS } from "../../../modes/common-options.ts";
import { MODES, modeNamed } from "../../../modes/index.ts";
import type { Mode } from "../../../modes/mode.ts";
import { LESSONS } from "../../lessons/index.ts";
import { addBot, botStore, versions, versionsOf } from "../../own-bots/shelf.ts";
import { type Choices, choicesSchema, defaultChoices, PERSON } from "../../play/choices.ts";
import { participantsOf } from "../../play/plan.ts";
import type { Participant } from "../../play/seats.ts";
import type { BotVersion, OwnBot } from "../../storage/database.ts";
import { fileOf, holderOf, ownBots } from "../../storage/own-bots.ts";
import { preference } from "../../storage/preference.ts";
import { eventChoices, eventGame } from "./event-game.ts";
import { type Pasted, pasted } from "./pasted.ts";
import { type Question, questionOf, type Trial } from "./question.ts";

/** A good bot could play for hours, and its author wants an answer in seconds. */
const USUAL_TURN_LIMIT = 1000;

const lastBotId = preference("workshop.bot", v.nullable(text(100)), null);
const lastModeId = preference("workshop.mode", text(100), "classic");

/** Each tab has a bot of its own open, so this follows the preference only at the start. */
const openBotId = signal(lastBotId.peek());

export const seedText = preference("workshop.seed", text(32), "1");

export const openBot = computed(
  () => ownBots.value.find(({ id }) => id === openBotId.value) ?? ownBots.value[0] ?? null,
);

export const lesson = computed(
  () => LESSONS.find(({ id }) => id === openBot.value?.lesson) ?? null,
);

export const mode = computed(() => {
  const id =
    (lesson.value ?? pasted.value)?.setup.mode ?? eventGame.value?.mode ?? lastModeId.value;
  return MODES.find((one) => one.id === id) ?? modeNamed("classic");
});

/** A lesson's goal was set with the usual budget, so it keeps that at an event too. */
export const budget = computed(
  () => (lesson.value ? null : eventGame.value)?.budget ?? DEFAULT_BUDGET,
);

export function open(bot: OwnBot): void {
  lastBotId.value = openBotId.value = bot.id;
}

export function chooseMode(id: string): void {
  pasted.value = null;
  lastModeId.value = id;
}

/** An upload is always a new bot, so that it can't replace anything. */
export async function openUpload(name: string, source: string): Promise<void> {
  await botStore.read();
  open(addBot({ name, source }));
}

/** Whether any bot is more than the text that it began as. */
export const hasOwnWork = computed(() => {
  const starters = [STARTERS.ts, ...LESSONS.map(({ start }) => start)];
  return ownBots.value.some(({ source }) => !starters.includes(source));
});

export function openNewBot(): void {
  open(addBot({ name: "My bot", source: STARTERS.ts }));
}

export async function prepareDesk(): Promise<void> {
  await botStore.read();
  if (!openBot.peek()) openNewBot();
}

const choicesByMode = new Map<Mode, Signal<Choices>>();

/** The first seat is the open bot's, whatever it holds here. */
export function choicesIn(chosen: Mode): Signal<Choices> {
  if (eventGame.value) return eventChoices;
  const limit = chosen.options.maxTurns?.default === null ? { maxTurns: USUAL_TURN_LIMIT } : {};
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

export function labelOf(holder: string): string {
  const version = versions.value.find((one) => holderOfVersion(one) === holder);
  const own = ownBots.value.find((one) => holderOf(one) === holder);
  if (version) return nameOfVersion(version);
  return (
    own?.name ?? (holder === PERSON ? "you" : (listingOf(holder)?.title ?? "a bot that is gone"))
  );
}

export function holderOfVersion({ id }: BotVersion): string {
  return `version:${id}`;
}

export function nameOfVersion(version: BotVersion): string {
  const bot = ownBots.value.find(({ id }) => id === version.bot);
  return `${bot?.name ?? ""} v${versionsOf({ id: version.bot }).findIndex(({ id }) => id === version.id) + 1}`;
}

/** What a run would answer, if it began now. */
export const question = computed(() => questionFor(trialOf));

/** The same for a comparison or a lesson's check, which plays whole games on many seeds. */
export const seedlessQuestion = computed(() =>
  questionFor((bot) => {
    const trial = wholeTrialOf(bot);
    return { ...trial, setup: { ...trial.setup, seed: 0 } };
  }),
);

function questionFor(plan: (bot: OwnBot) => Trial): Question | null {
  const bot = openBot.value;
  if (!bot) return null;
  try {
    return questionOf(bot, plan(bot), budget.value);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return questionOf(bot, null, budget.value);
  }
}

/**
 * The game that the desk is set for.
 * @throws An `InputError` if it can't be played.
 */
export function trialOf(bot: OwnBot): Trial {
  const given = lesson.value ? null : pasted.value;
  return given ? trialFrom(given, bot) : wholeTrialOf(bot);
}

function trialFrom({ setup: given, turn, seat, opponent }: Pasted, bot: OwnBot): Trial {
  const setup = resolveSetup({
    ...given,
    seed: parseSeed(seedText.value),
    options: { ...given.options, maxTurns: Math.min(turn + USUAL_TURN_LIMIT, MAX_TURNS) },
  });
  const holders = listOf(setup.players, (one) => (one === seat ? holderOf(bot) : opponent));
  return { setup: withBotLimits(setup), participants: participantsOf(holders), seat };
}

/** A game from its opening, even while a position is pasted, with the bot in the first seat. */
export function wholeTrialOf(bot: OwnBot): Trial {
  const taught = lesson.value;
  const { options } = choicesIn(mode.value).value;
  const holders = [holderOf(bot), ...opponents.value];
  const setup = resolveSetup({
    mode: mode.value.id,
    seed: parseSeed(seedText.value),
    players: holders.length,
    options: taught ? taught.setup.options : options,
  });
  return { setup: withBotLimits(setup), participants: participantsOf(holders, versionIn), seat: 0 };
}

function versionIn(holder: string): Participant | undefined {
  const version = versions.value.find((one) => holderOfVersion(one) === holder);
  const name = version && nameOfVersion(version);
  return version && name ? { name, bot: fileOf({ name }), source: version.source } : undefined;
}

export function portable({ bot, source }: Omit<Participant, "name">): PortableBot {
  if (bot === undefined) throw new InputError(`A ${PERSON} can't play in the background.`);
  return source === undefined
    ? { kind: "built-in", name: bot }
    : { kind: "sandboxed", file: bot, source };
}

export function portableOwn(bot: Pick<OwnBot, "name" | "source">): PortableBot {
  return portable({ bot: fileOf(bot), source: bot.source });
}
