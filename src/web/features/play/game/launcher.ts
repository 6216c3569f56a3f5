/** What a start screen offers: a mode as the player has set it up, or the daily challenge. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Seed } from "../../../../engine/random.ts";
import { parseSeed } from "../../../../game/resolved-setup.ts";
import type { PlayableLevel } from "../../../../levels/level.ts";
import { classic } from "../../../../modes/classic.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { dailyGame, dailyTwists } from "../../../../replays/daily.ts";
import { boardKey } from "../../../../replays/leaderboard.ts";
import { InputError } from "../../../../util/errors.ts";
import { allOf, capitalised } from "../../../../util/text.ts";
import { parseRoute } from "../../../lib/browser/route.ts";
import { notePlayed } from "../../../lib/db/last-played.ts";
import { practisedLevel } from "../../../lib/db/level-progress.ts";
import type { TwistChoice } from "../../../lib/twists/twist-choices.ts";
import { lazyModule } from "../../../lib/ui/lazy-module.ts";
import { formatUtcDay } from "../../../lib/util/format.ts";
import { currentUtcDay } from "../../../lib/util/today.ts";
import type { Mixer } from "./mixer.ts";
import { type Choices, choicesFor, PERSON, twistChoicesFor } from "./choices.ts";
import { resumeGame, startMatch } from "./current-game.ts";
import { planMatch, playersOf, withFreshSeed } from "./match-plan.ts";
import type { MatchPlan } from "./match.ts";
import { type UnfinishedGame, unfinishedGames } from "./unfinished-games.ts";

const useMixer = lazyModule(() => import("./mixer.ts"));

export interface Launcher {
  hash: string;
  title: string;
  tagline: string;
  mode: Mode;
  choices: Signal<Choices>;
  twists: Signal<readonly TwistChoice[]>;
  /** It follows the twists, and is null while they load. Until then there is no plan. */
  mixer: ReadonlySignal<Mixer | null>;
  /** Whether seats and options are the player's to choose. */
  isAdjustable: boolean;
  /** A seed of the player's own. */
  seed?: Seed;
  levels: readonly PlayableLevel[];
  /** What the levels are called, if they are the player's choice. */
  levelsName?: string;
  /** The one level to practise, in place of the whole campaign. */
  practice: ReadonlySignal<PlayableLevel | undefined>;
  /** @throws An `InputError` if the choices can't be played. */
  plan: (allowsPractice?: boolean) => MatchPlan;
}

/**
 * The launcher at `#/play/MODE`, `#/play/MODE?seed=N` or `#/daily`, on the mode's board or one's own.
 * @param own The twists that its levels carry have been inspected.
 * @param linked Twists to offer in place of those that are remembered for the mode.
 * @throws An `InputError` for an unknown mode or a bad seed.
 */
export function launcherAt(
  hash: string,
  findMode: (id: string) => Mode,
  own?: { name: string; levels: PlayableLevel[] },
  linked?: Launcher["twists"],
): Launcher {
  const { path, query } = parseRoute(hash);
  if (path[0] === "daily") return dailyLauncher();
  const mode = findMode(path[1] ?? "");
  const typedSeed = query.get("seed");
  const seed = typedSeed === null ? undefined : parseSeed(typedSeed);
  const choices = choicesFor(mode);
  const levels = own?.levels ?? mode.campaign?.() ?? [];
  const practice = computed(() => practisedLevel(hash, levels));
  const twists = linked ?? twistChoicesFor(mode);
  const mixer = mixerFor(twists, levels);
  const plan = (allowsPractice = true): MatchPlan => {
    const one = allowsPractice ? practice.peek() : undefined;
    const planned = planMatch(mode, choices.peek(), {
      ownSeed: seed,
      levels: one ? [one] : levels,
      twists: mixOf(mixer, one),
    });
    return one ? { ...planned, unranked: true } : planned;
  };
  return {
    hash,
    title: mode.campaign && own?.name.trim() ? own.name : mode.title,
    tagline: mode.tagline,
    mode,
    choices,
    twists,
    mixer,
    isAdjustable: true,
    seed,
    levels,
    levelsName: own?.name,
    practice,
    plan,
  };
}

/** A game without twists fetches none of their code. */
function mixerFor(twists: Launcher["twists"], levels: readonly PlayableLevel[]): Launcher["mixer"] {
  return computed(() => {
    if (twists.value.length === 0 && !levels.some((level) => level.hasTwists))
      return () => undefined;
    const code = useMixer();
    return code && code !== "failed" ? code.mixerOf(twists.value, levels) : null;
  });
}

function mixOf(mixer: Launcher["mixer"], practised?: PlayableLevel): ReturnType<Mixer> {
  const mix = mixer.peek();
  if (!mix) throw new InputError("Loading the twists…");
  return mix(practised);
}

export function dailyLauncher(): Launcher {
  const mixerOn = (day: string): Launcher["mixer"] => mixerFor(signal(dailyTwists(day)), []);
  const plan = (): MatchPlan => {
    const daily = currentUtcDay();
    return { setup: dailyGame(daily, mixOf(mixerOn(daily))), players: playersOf([PERSON]), daily };
  };
  const day = currentUtcDay();
  const twists = allOf(dailyTwists(day).map(capitalised));
  return {
    hash: "#/daily",
    title: "Daily challenge",
    tagline: `The board for ${formatUtcDay(day)}${twists && `, with ${twists}`}: one for everybody, new at midnight UTC.`,
    mode: classic,
    choices: signal({ seats: [PERSON], options: {} }),
    twists: signal([]),
    mixer: mixerOn(day),
    isAdjustable: false,
    levels: [],
    practice: signal(),
    plan,
  };
}

export function launch(launcher: Launcher, plan = launcher.plan()): void {
  notePlayed(launcher.hash);
  startMatch(plan, launcher.plan, launcher.hash);
}

/** Without its launcher, as when its level is gone, the next game is one like it. */
export function resumeFrom(game: UnfinishedGame, launcher?: Launcher): void {
  const plan = { ...game.plan, past: undefined };
  const isSeedFixed = parseRoute(game.hash).query.has("seed");
  notePlayed(game.hash);
  resumeGame(game, launcher?.plan ?? (() => (isSeedFixed ? plan : withFreshSeed(plan))));
}

/** The game that a new one would replace: each leaderboard has one, and so has each practice. */
export function unfinishedLike(plan: MatchPlan, hash: string): UnfinishedGame | undefined {
  const keyOf = ({ setup, daily, unranked }: MatchPlan, page: string): string =>
    boardKey(setup, daily) + (unranked ? page : "");
  const key = keyOf(plan, hash);
  return unfinishedGames.value.find(
    (game) =>
      !game.isSettled &&
      game.plan.setup.mode === plan.setup.mode &&
      keyOf(game.plan, game.hash) === key,
  );
}
