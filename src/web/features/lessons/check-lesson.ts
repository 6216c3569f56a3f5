import type { GameReport, PortableBot, Runner } from "../../../arena/job.ts";
import { DEFAULT_BUDGET } from "../../../bot-api/answer.ts";
import { createGame } from "../../../game/create-game.ts";
import { type StoredSetup, storeSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { cellKey } from "../../../levels/level-plan.ts";
import { playThrough } from "../../../replays/playback.ts";
import { type Language, languageOf } from "../../../sandbox/languages.ts";
import { itemAt, listOf } from "../../../util/lists.ts";
import { counted } from "../../../util/text.ts";
import type { Lesson, LessonTarget, LessonText } from "./lesson.ts";

const SEAT = 0;

/** The slip that most often makes a snake turn at every step. */
const SPINNING_ADVICE: Record<Language, string> = {
  typescript: "In an if, === compares, but a single = does not.",
  python: "The line that turns must be indented under an if, and that if must compare with ==.",
};

interface GameCheck {
  passed: boolean;
  note: string;
}

export interface LessonCheck {
  passed: boolean;
  summary: string;
  games: (GameCheck & { seed: number })[];
}

/**
 * Plays the lesson's games, one for each seed.
 * @throws A `BotLoadError` if the bot does not load.
 */
export function checkLesson(
  lesson: Lesson,
  bot: PortableBot,
  runner: Runner,
): Promise<LessonCheck> {
  const bots = [bot, ...lesson.opponents.map((name): PortableBot => ({ kind: "built-in", name }))];
  const language = bot.kind === "sandboxed" ? languageOf(bot.file) : "typescript";
  return checkOnSeeds(lesson, async (seed) => {
    const setup = storeSetup(resolveSetup({ ...lesson.setup, seed, players: bots.length }));
    const job = { setup, bots, budget: DEFAULT_BUDGET, keepsMoves: true, keepsAnswersOf: [SEAT] };
    return judge(lesson.target, language, setup, await runner.run(job));
  });
}

/** Tallies a lesson's games, and tells of the first that missed the goal. */
export async function checkOnSeeds(
  lesson: LessonText,
  checkGame: (seed: number) => Promise<GameCheck>,
): Promise<LessonCheck> {
  const games = await Promise.all(
    listOf(lesson.games, async (index) => ({ seed: index + 1, ...(await checkGame(index + 1)) })),
  );
  const good = games.filter(({ passed }) => passed).length;
  const passed = good >= lesson.gamesNeeded;
  const tally = `It met the goal in ${good} of ${games.length} games`;
  const miss = games.find((game) => !game.passed);
  const why =
    passed || !miss ? "." : `, and needs ${lesson.gamesNeeded}. Seed ${miss.seed}: ${miss.note}`;
  return { passed, summary: tally + why, games };
}

function judge(
  target: LessonTarget,
  language: Language,
  setup: StoredSetup,
  { result, answers, moves = [] }: GameReport,
): GameCheck {
  const own = answers?.[SEAT] ?? [];
  const fault = own.find((answer) => answer?.move === null);
  if (fault) return { passed: false, note: `It gave no move. ${fault.fault ?? ""}` };

  const { alive, score } = itemAt(result.players, SEAT);
  const lasted = `${alive ? "It was alive" : "It died"} after ${counted(own.length, "turn")}`;
  if (target.wins) {
    const hasWon = result.winners.length === 1 && result.winners[0] === SEAT;
    const isDraw = result.winners.length === 0 || result.winners.includes(SEAT);
    const outcome = hasWon ? "It won" : isDraw ? "It drew" : "It lost";
    return { passed: hasWon, note: `${outcome} after ${counted(result.turns, "turn")}.` };
  }
  const cells = alive && target.cells !== undefined ? cellsVisited(setup, moves) : Infinity;
  if (cells < (target.cells ?? 0)) {
    const advice = `Does it turn at every step? ${SPINNING_ADVICE[language]}`;
    return { passed: false, note: `It only went round ${counted(cells, "cell")}. ${advice}` };
  }
  return {
    passed: (alive || !target.survives) && score >= (target.score ?? 0),
    note: target.score === undefined ? `${lasted}.` : `${lasted}, with a score of ${score}.`,
  };
}

function cellsVisited(setup: StoredSetup, moves: readonly string[]): number {
  const cells = new Set<string>();
  for (const game of playThrough(createGame(setup), moves))
    cells.add(cellKey(game.observe(SEAT).you.head));
  return cells.size;
}
