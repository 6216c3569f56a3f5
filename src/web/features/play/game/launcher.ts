/** What a start screen offers: a mode as the player has set it up, or the daily challenge. */
import { computed, type ReadonlySignal, type Signal, signal } from "@preact/signals";
import type { Seed } from "../../../../engine/random.ts";
import { parseSeed } from "../../../../game/resolved-setup.ts";
import type { PlayableLevel } from "../../../../levels/level.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { dailyGame } from "../../../../replays/daily.ts";
import { boardKey } from "../../../../replays/leaderboard.ts";
import { parseRoute } from "../../../lib/browser/route.ts";
import { lastPlayed } from "../../../lib/db/last-played.ts";
import { practisedLevel } from "../../../lib/db/level-progress.ts";
import { formatUtcDay } from "../../../lib/util/format.ts";
import { currentUtcDay } from "../../../lib/util/today.ts";
import { type Choices, choicesFor, PERSON } from "./choices.ts";
import { resumeGame, startMatch } from "./current-game.ts";
import { planMatch, playersOf, withFreshSeed } from "./match-plan.ts";
import type { MatchPlan } from "./match.ts";
import { type UnfinishedGame, unfinishedGames } from "./unfinished-games.ts";

export interface Launcher {
  hash: string;
  title: string;
  tagline: string;
  mode: Mode;
  choices: Signal<Choices>;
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
 * @throws An `InputError` for an unknown mode or a bad seed.
 */
export function launcherAt(
  hash: string,
  findMode: (id: string) => Mode,
  own?: { name: string; levels: PlayableLevel[] },
): Launcher {
  const { path, query } = parseRoute(hash);
  if (path[0] === "daily") return dailyLauncher();
  const mode = findMode(path[1] ?? "");
  const typedSeed = query.get("seed");
  const seed = typedSeed === null ? undefined : parseSeed(typedSeed);
  const choices = choicesFor(mode);
  const levels = own?.levels ?? mode.campaign?.() ?? [];
  const practice = computed(() => practisedLevel(hash, levels));
  const plan = (allowsPractice = true): MatchPlan => {
    const one = allowsPractice && practice.peek();
    const planned = planMatch(mode, choices.peek(), {
      ownSeed: seed,
      levels: one ? [one] : levels,
    });
    return one ? { ...planned, unranked: true } : planned;
  };
  return {
    hash,
    title: mode.campaign && own?.name.trim() ? own.name : mode.title,
    tagline: mode.tagline,
    mode,
    choices,
    isAdjustable: true,
    seed,
    levels,
    levelsName: own?.name,
    practice,
    plan,
  };
}

export function dailyLauncher(): Launcher {
  const plan = (): MatchPlan => {
    const daily = currentUtcDay();
    return { setup: dailyGame(daily), players: playersOf([PERSON]), daily };
  };
  const { mode, options } = plan().setup;
  return {
    hash: "#/daily",
    title: "Daily challenge",
    tagline: `The board for ${formatUtcDay(currentUtcDay())}: one for everybody, new at midnight UTC.`,
    mode,
    choices: signal({ seats: [PERSON], options }),
    isAdjustable: false,
    levels: [],
    practice: signal(),
    plan,
  };
}

export function launch(launcher: Launcher, plan = launcher.plan()): void {
  lastPlayed.value = launcher.hash;
  startMatch(plan, launcher.plan, launcher.hash);
}

/** Without its launcher, as when its level is gone, the next game is one like it. */
export function resumeFrom(game: UnfinishedGame, launcher?: Launcher): void {
  const plan = { ...game.plan, past: undefined };
  const isSeedFixed = parseRoute(game.hash).query.has("seed");
  lastPlayed.value = game.hash;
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
