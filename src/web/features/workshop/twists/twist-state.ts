/** Which twist is open, and the game that it is tried in. */
import { computed, type Signal } from "@preact/signals";
import { TWIST_STARTERS } from "../../../../arena/starter-twists.ts";
import { TWIST_TRIAL_TURNS } from "../../../../assignments/check-task.ts";
import { CURIOUS_BOT } from "../../../../assignments/curious-bot.ts";
import { withBotLimits } from "../../../../game/bot-limits.ts";
import { parseSeed } from "../../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../../game/setup.ts";
import { checkTwistId } from "../../../../game/twists/resolve-twists.ts";
import type { StoredTwist } from "../../../../game/twists/twist-program.ts";
import { modeNamed, MODES } from "../../../../modes/index.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { EXTENSIONS, type Language } from "../../../../sandbox/languages.ts";
import { TWIST_SOURCES } from "../../../../twists/sources.ts";
import { InputError } from "../../../../util/errors.ts";
import { memoize } from "../../../../util/memoize.ts";
import { text } from "../../../../util/schema.ts";
import type { PlayerSpec } from "../../../lib/bots/player-spec.ts";
import { assignmentStore } from "../../../lib/db/assignment-store.ts";
import { botStore } from "../../../lib/db/bot-store.ts";
import { choiceOfOwn, ownBots } from "../../../lib/db/own-bots.ts";
import {
  fileOfTwist,
  keepTwist,
  ownTwists,
  removeTwist,
  twistCode,
  twistStore,
} from "../../../lib/db/own-twists.ts";
import { preference } from "../../../lib/db/preference.ts";
import {
  type Choices,
  choicesSchema,
  defaultChoices,
  type MatchPlan,
  PERSON,
  playersOf,
} from "../../play/index.ts";
import { chosenTwists } from "../chosen-twists.ts";
import { createCodeList } from "../code-list.ts";
import { newBotLanguage } from "../new-bot-language.ts";
import type { RunInputs } from "../run-inputs.ts";
import { seedText } from "../workshop-state.ts";

/** The seat choice for the bot that goes for a twist's items. */
export const CURIOUS = "curious";

export const twists = createCodeList({
  kind: "twist",
  items: ownTwists,
  store: twistCode,
  remove: removeTwist,
  starters: { typescript: TWIST_STARTERS.ts, python: TWIST_STARTERS.py },
});

export const { open: openTwist, task: twistTask } = twists;

export const lastTwistModeId = preference("workshop.twist-trial.mode", text(100), "classic");
/** The seat choice of the bot that tries a twist. */
export const chosenTester = preference("workshop.twist-trial.bot", text(200), CURIOUS);
export const companions = chosenTwists("workshop.twist-trial.twists");

export const twistMode = computed(() => {
  const id = twistTask.value?.setup.mode ?? lastTwistModeId.value;
  return MODES.find((one) => one.id === id) ?? modeNamed("classic");
});

/** The first seat is the author's, or the tester's, whatever it holds here. */
export const twistChoicesIn = memoize((mode: Mode): Signal<Choices> =>
  preference(`workshop.twist-trial.mode.${mode.id}`, choicesSchema, defaultChoices(mode)),
);

const choices = computed((): Choices => {
  const taught = twistTask.value;
  return taught
    ? { seats: [PERSON], options: taught.setup.options }
    : twistChoicesIn(twistMode.value).value;
});

export const twistOpponents = computed(() => choices.value.seats.slice(1));

const tester = computed(() => (twistTask.value ? CURIOUS : chosenTester.value));

/** The twists that are played beside the open one. */
export const otherTwists = computed(() => {
  const own = openTwist.value && fileOfTwist(openTwist.value);
  if (twistTask.value) return [];
  return companions.twists.value.filter((one) => typeof one === "string" || one.file !== own?.file);
});

/** The inputs of a game that began now, whoever plays it. */
export const twistInputs = computed(() => inputsWith(seedText.value));
/** The same for a task's check, which has seeds of its own. */
export const seedlessTwistInputs = computed(() => inputsWith(null));

function inputsWith(seed: string | null): RunInputs | null {
  const twist = openTwist.value;
  const seats = [tester.value, ...twistOpponents.value];
  const code = ownBots.value.flatMap((bot) => (seats.includes(choiceOfOwn(bot)) ? bot.source : []));
  const game = [twistMode.value.id, choices.value.options, seats, code, otherTwists.value, seed];
  return twist && { id: twist.id, source: twist.source, game: JSON.stringify(game) };
}

/**
 * The game that the page is set up for. Without a person, the tester takes every person's seat.
 * @throws An `InputError` if it can't be played.
 */
export function twistTrial(mix: readonly StoredTwist[], inPerson: boolean): MatchPlan {
  const seats = [PERSON, ...twistOpponents.value].map((seat) =>
    seat === PERSON && !inPerson ? tester.value : seat,
  );
  const players = playersOf(seats, curiousIn);
  const game = { mode: twistMode.value.id, seed: parseSeed(seedText.value), players: seats.length };
  const { options } = choices.value;
  const usual = resolveSetup({ ...game, options, twists: mix });
  const limited = { ...options, maxTurns: TWIST_TRIAL_TURNS };
  const needsLimit = !inPerson && usual.options.maxTurns === null;
  const setup = needsLimit ? resolveSetup({ ...game, options: limited, twists: mix }) : usual;
  return { setup: players.some(({ bot }) => bot) ? withBotLimits(setup) : setup, players };
}

function curiousIn(seatChoice: string): PlayerSpec | undefined {
  return seatChoice === CURIOUS ? { name: "Curious", bot: CURIOUS_BOT } : undefined;
}

/** A file whose text is here already opens that twist. Any other is a new one, and replaces nothing. */
export async function importTwistFile(
  name: string,
  source: string,
  language: Language = newBotLanguage.peek(),
): Promise<void> {
  twists.select(await keepTwist({ file: name + EXTENSIONS[language], source }));
}

/** @throws An `InputError` that lists the built-in twists, if there is none of that id. */
export function openCopyOf(builtIn: string): Promise<void> {
  const id = checkTwistId(builtIn);
  return importTwistFile(id, TWIST_SOURCES[id], "typescript");
}

/**
 * @param query It may name a built-in twist to `copy`, or one of the player's own to `open`.
 * @throws An `InputError` if there is no such twist. Another is open then.
 */
export async function loadTwistWorkshop(query: URLSearchParams): Promise<void> {
  await Promise.all([twistStore.read(), botStore.read(), assignmentStore.read()]);
  const [copied, id] = [query.get("copy"), query.get("open")];
  try {
    if (copied !== null) await openCopyOf(copied);
    else if (id === null) return;
    else if (ownTwists.peek().some((twist) => twist.id === id)) twists.select({ id });
    else throw new InputError("That twist is not in this browser.");
  } finally {
    if (!openTwist.peek()) twists.openNew();
  }
}
