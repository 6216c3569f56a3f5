import { join } from "node:path";
import type { Command } from "commander";
import { firstTurnsOf } from "../../../arena/first-turns.ts";
import type { GameReport, Runner } from "../../../arena/job.ts";
import type { ScheduledGame, TournamentFormat } from "../../../arena/tournament/schedule.ts";
import { Tournament } from "../../../arena/tournament/tournament.ts";
import { describeTwistFailure } from "../../../arena/twist-failure.ts";
import { whyNoRequest } from "../../../battlesnake/requests.ts";
import { startGame } from "../../../game/game.ts";
import { type StoredSetup, storeSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { withTwistRecords } from "../../../game/twists/twisted-setup.ts";
import { modeNamed } from "../../../modes/index.ts";
import type { AppendLog } from "../../../platform/append-log.ts";
import { type BotSpec, isPortable } from "../../../runners/bot-spec.ts";
import { whyParamsDontFit } from "../../../runners/check-params.ts";
import { BotPool } from "../../../runners/pool/bot-pool.ts";
import { readEntries, type TournamentEntry } from "../../../runners/tournament/entries.ts";
import {
  lockTournamentFolder,
  manifestIn,
  type TournamentFolder,
} from "../../../runners/tournament/folder.ts";
import { appendGame, gameFinder, type GameRecord } from "../../../runners/tournament/game-log.ts";
import type { Manifest } from "../../../runners/tournament/manifest.ts";
import {
  type GameContext,
  playScheduledGame,
} from "../../../runners/tournament/play-scheduled-game.ts";
import { REPORT_PAGE } from "../../../runners/tournament/report.ts";
import { writeResults } from "../../../runners/tournament/results.ts";
import { InputError } from "../../../util/errors.ts";
import { itemAt } from "../../../util/lists.ts";
import { allOf, counted } from "../../../util/text.ts";
import { MAX_GAMES } from "../../flags/game-flags.ts";
import { readSetup } from "../../flags/read-setup.ts";
import { warningsOn, warningsOnLoaded } from "../../load-bots.ts";
import { printJson, printLine, printNote, printWarnings } from "../../terminal/output.ts";
import { startProgress } from "../../terminal/progress.ts";
import { asBegun, readArguments, type TournamentFlags } from "./read-arguments.ts";
import { describeStandings } from "./standings.ts";

const DEFAULT_GAMES: Record<TournamentFormat, number> = {
  "round-robin": 10,
  rated: 30,
  knockout: 3,
  gauntlet: 10,
};
/** Enough for the other threads to stay busy while the ratings wait for one long game. */
const GAMES_AHEAD_PER_THREAD = 32;
const FILE_ERROR_ADVICE = "Every game is kept. Mend that, and run the same command again.";

export async function runTournament(command: Command): Promise<void> {
  const { botArguments, flags } = await readArguments(command);
  const { native, timeout, budget, jobs, out } = flags;
  const setup = await readPlayableSetup(flags);
  const pool = new BotPool(jobs);
  let runner: Runner<BotSpec> = pool;
  let folder: TournamentFolder | undefined;
  try {
    const settings = { native: !!native, timeoutMs: timeout };
    const refusals: string[] = [];
    const begun = await manifestIn(out);
    const load = async (bot: BotSpec): Promise<string> => {
      printWarnings(warningsOn(bot));
      // With --queue, a program is refused below whether it answers or not.
      if (flags.queue === undefined) {
        const failure = await pool.tryCommand(bot, () => firstTurnsOf(resolveSetup(setup)));
        if (failure) refusals.push(failure.message);
      }
      const description = await pool.describe(bot, budget);
      const misfit = whyParamsDontFit(bot, description);
      if (misfit !== null) refusals.push(misfit);
      printWarnings(warningsOnLoaded(bot, description));
      const refusal =
        description.info && whyNoRequest(itemAt(firstTurnsOf(resolveSetup(setup)), 0));
      if (refusal) throw new InputError(`It is a Battlesnake. ${refusal}`);
      return description.name;
    };
    const entries = await readEntries(asBegun(botArguments, begun), settings, load, begun?.bots);
    if (refusals.length > 0) throw new InputError(refusals.join("\n"));
    for (const entry of entries) {
      if ("problem" in entry) printNote(`${entry.name} can't play, and loses. ${entry.problem}`);
      else if ("source" in entry.bot && entry.bot.source.includes("\uFFFD")) {
        printNote(
          `Some letters in ${JSON.stringify(entry.bot.file)} can't be read. Save it as UTF-8.`,
        );
      }
    }
    // Validates the arguments before any folder is made.
    tournamentOf(manifestOf(entries, setup, flags, null));
    if (flags.queue !== undefined) runner = await queueFor(entries, flags.queue);

    folder = await lockTournamentFolder(out);
    const manifest = manifestOf(entries, setup, flags, folder.existing);
    const tournament = tournamentOf(manifest);
    const log = await folder.openLog(manifest);
    try {
      announce(tournament, folder.existing !== null);
      announceNamesakes(entries);
      const keepsMoves = flags.replays === "all";
      const context = { runner, entries, setup: manifest.setup, budget, keepsMoves };
      await playAll(tournament, context, log, runner.capacity * GAMES_AHEAD_PER_THREAD);
      // First, so that they are shown even if a file can't be written.
      if (flags.json)
        printJson({ games: tournament.games, standings: tournament.ranking().standings });
      else for (const line of describeStandings(tournament)) printLine(line);
      const errors = await writeResults(out, manifest, tournament, log);
      if (errors.length > 0) throw new Error([...errors, FILE_ERROR_ADVICE].join("\n"));
    } finally {
      await log.close();
    }
    printNote(`The report is ${join(out, REPORT_PAGE)}.`);
  } finally {
    folder?.unlock();
    for (const one of new Set([runner, pool])) await one.close();
  }
}

async function readPlayableSetup(flags: TournamentFlags): Promise<StoredSetup> {
  const setup = await readSetup(
    flags,
    flags.seats ?? Math.min(2, modeNamed(flags.mode).players.max),
  );
  // A board may have too little room, which only setting it up shows.
  startGame(withTwistRecords(setup));
  return storeSetup(setup);
}

/** A resumed tournament keeps its random seed and its rules version. */
function manifestOf(
  entries: readonly TournamentEntry[],
  setup: StoredSetup,
  flags: TournamentFlags,
  existing: Manifest | null,
): Manifest {
  const { rules, seed } = existing?.setup ?? setup;
  return {
    date: existing?.date ?? new Date().toISOString(),
    schedule: flags.format,
    games: flags.games ?? DEFAULT_GAMES[flags.format],
    setup: { ...setup, rules, seed: flags.seed === undefined ? seed : setup.seed },
    budget: flags.budget,
    timeoutMs: flags.timeout,
    replays: flags.replays,
    bots: entries.map(({ name, identity }) => ({ name, identity })),
  };
}

function tournamentOf({ bots, schedule, games, setup }: Manifest): Tournament {
  const plan = { format: schedule, seats: setup.players, games, seed: setup.seed };
  const names = bots.map(({ name }) => name);
  const tournament = new Tournament(names, plan);
  if (tournament.schedule.maxGames <= MAX_GAMES) return tournament;
  throw new InputError(
    `That makes more than ${MAX_GAMES} games. Use fewer --games or --seats, or --format rated.`,
  );
}

async function queueFor(
  entries: readonly TournamentEntry[],
  url: string,
): Promise<Runner<BotSpec>> {
  const unportable = entries.find((entry) => "bot" in entry && !isPortable(entry.bot));
  if (unportable) {
    throw new InputError(
      `Only built-in and sandboxed bots travel through --queue, and ${unportable.name} is neither.`,
    );
  }
  const { connectQueue } = await import("../../../runners/queue/runner.ts");
  return connectQueue(url, printNote);
}

function announce({ description, schedule }: Tournament, isResumed: boolean): void {
  const { minGames, maxGames } = schedule;
  const range = minGames === maxGames ? "" : `${minGames} to `;
  printNote(
    `${isResumed ? "Resuming" : "Playing"} ${range}${counted(maxGames, "game")}. ${description}`,
  );
}

/** The standings alone would not tell `ada.py` from `ada.ts`. */
function announceNamesakes(entries: readonly TournamentEntry[]): void {
  for (const entry of entries) {
    if (entry.isNumbered && "bot" in entry && "file" in entry.bot) {
      printNote(`${JSON.stringify(entry.bot.file)} plays as ${entry.name}.`);
    }
  }
}

async function playAll(
  tournament: Tournament,
  context: GameContext<BotSpec>,
  log: AppendLog,
  ahead: number,
): Promise<void> {
  const findStored = gameFinder(log);
  const progress = startProgress(tournament.schedule.maxGames);
  let kept = 0;
  let voided = 0;
  const recordOf = async (scheduledGame: ScheduledGame, game: number): Promise<GameRecord> => {
    const stored = await findStored(game);
    if (stored) {
      kept++;
      if (stored.seats.map(({ bot }) => bot).join() === scheduledGame.bots.join()) return stored;
      throw new InputError(`The stored game ${game} is between other bots. Choose another --out.`);
    }
    const { result, report } = await playScheduledGame(scheduledGame, context);
    if (report) stopIfTwistFailed(report, game);
    const record = { game, round: scheduledGame.round, ...result };
    appendGame(log, record);
    return record;
  };
  await tournament
    .play(ahead, async (scheduledGame, game) => {
      const record = await recordOf(scheduledGame, game);
      if (record.isVoid) voided++;
      progress.increment();
      return record;
    })
    .finally(() => progress.stop());
  if (kept > 0) printNote(`${counted(kept, "game")} had been played before.`);
  if (voided > 0) printNote(`${counted(voided, "game")} could not be finished, and did not count.`);
}

/** The game would fail again however often it was played, and the rest alone would be no fair sample. */
function stopIfTwistFailed(report: GameReport, game: number): void {
  const failure = describeTwistFailure(report);
  if (failure === null) return;
  const names = allOf(report.result.players.map(({ name }) => name));
  throw new Error(
    [
      failure,
      `That was game ${game}, of ${names}. It has no result, so there are no standings.`,
      "Mend the twist, and begin again with another --out.",
    ].join("\n"),
  );
}
