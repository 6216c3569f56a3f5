import { join } from "node:path";
import type { Command } from "commander";
import { firstTurnsOf } from "../../arena/first-turns.ts";
import type { Runner } from "../../arena/job.ts";
import type { Fixture, Format } from "../../arena/tournament/schedule.ts";
import { Tournament } from "../../arena/tournament/tournament.ts";
import { InputError } from "../../util/errors.ts";
import { counted } from "../../util/text.ts";
import { startGame } from "../../game/game.ts";
import { resolveSetup } from "../../game/setup.ts";
import { type StoredSetup, storeSetup } from "../../game/setup.ts";
import { modeNamed } from "../../modes/index.ts";
import type { Bot } from "../../runners/bot.ts";
import { BotPool } from "../../runners/pool.ts";
import { type Entry, readEntries } from "../../runners/tournament/entries.ts";
import { claimFolder, type TournamentFolder } from "../../runners/tournament/folder.ts";
import type { GameLog, GameRecord } from "../../runners/tournament/game-log.ts";
import type { Manifest } from "../../runners/tournament/manifest.ts";
import { playFixture, type Venue } from "../../runners/tournament/play-fixture.ts";
import { REPORT_PAGE } from "../../runners/tournament/report.ts";
import { writeResults } from "../../runners/tournament/results.ts";
import { MAX_GAMES } from "../flags.ts";
import { startProgress } from "../match/progress.ts";
import { readSetup } from "../match/read-setup.ts";
import { printJson, printLine, printNote } from "../output.ts";
import { readCall, type TournamentFlags } from "./read-call.ts";
import { describeStandings } from "./standings.ts";

const DEFAULT_GAMES: Record<Format, number> = { "round-robin": 10, rated: 30, knockout: 3 };
/** Enough for the other threads to stay busy while the ratings wait for one long game. */
const GAMES_AHEAD_PER_THREAD = 32;
const AFTER_FILE_TROUBLE = "Every game is kept. Mend that, and run the same command again.";

export async function runTournament(command: Command): Promise<void> {
  const { wanted, flags } = await readCall(command);
  const { native, timeout, budget, jobs, out } = flags;
  const setup = await readPlayableSetup(flags);
  const pool = new BotPool(jobs);
  let runner: Runner<Bot> = pool;
  let folder: TournamentFolder | undefined;
  try {
    const settings = { native: !!native, timeoutMs: timeout };
    const refusals: string[] = [];
    const field = await readEntries(wanted, settings, async (bot) => {
      // With --queue, a program is refused below whether it answers or not.
      if (flags.queue === undefined) {
        const failure = await pool.tryCommand(bot, () => firstTurnsOf(resolveSetup(setup)));
        if (failure) refusals.push(failure.message);
      }
      return pool.nameOf(bot, budget);
    });
    if (refusals.length > 0) throw new InputError(refusals.join("\n"));
    for (const entry of field) {
      if ("problem" in entry) printNote(`${entry.name} can't play, and loses. ${entry.problem}`);
    }
    // What is wrong with the call is said before any folder is made.
    tournamentOf(manifestOf(field, setup, flags, null));
    if (flags.queue !== undefined) runner = await queueFor(field, flags.queue);

    folder = await claimFolder(out);
    const manifest = manifestOf(field, setup, flags, folder.begun);
    const tournament = tournamentOf(manifest);
    const log = await folder.enter(manifest);
    try {
      announce(tournament, folder.begun !== null);
      const venue = {
        runner,
        field,
        setup: manifest.setup,
        budget,
        keepsMoves: flags.replays === "all",
      };
      await playAll(tournament, venue, log, runner.capacity * GAMES_AHEAD_PER_THREAD);
      // First, so that no trouble with a file can keep them back.
      if (flags.json)
        printJson({ games: tournament.games, standings: tournament.ranking().standings });
      else for (const line of describeStandings(tournament)) printLine(line);
      const troubles = await writeResults(out, manifest, tournament, log);
      if (troubles.length > 0) throw new Error([...troubles, AFTER_FILE_TROUBLE].join("\n"));
    } finally {
      await log.close();
    }
    printNote(`The report is ${join(out, REPORT_PAGE)}.`);
  } finally {
    folder?.leave();
    for (const one of new Set([runner, pool])) await one.close();
  }
}

async function readPlayableSetup(flags: TournamentFlags): Promise<StoredSetup> {
  const { title, players } = modeNamed(flags.mode);
  if (players.max < 2) throw new InputError(`${title} is for one player. Choose another --mode.`);
  const setup = await readSetup(flags, flags.seats);
  // A board may have too little room, which only setting it up shows.
  startGame(setup);
  return storeSetup(setup);
}

/** What was left to chance or to this version is taken from the tournament that is resumed. */
function manifestOf(
  field: readonly Entry[],
  setup: StoredSetup,
  flags: TournamentFlags,
  begun: Manifest | null,
): Manifest {
  const earlier = begun?.setup ?? setup;
  return {
    date: begun?.date ?? new Date().toISOString(),
    schedule: flags.format,
    games: flags.games ?? DEFAULT_GAMES[flags.format],
    setup: {
      ...setup,
      rules: earlier.rules,
      seed: (flags.seed === undefined ? earlier : setup).seed,
    },
    budget: flags.budget,
    timeoutMs: flags.timeout,
    replays: flags.replays,
    bots: field.map(({ name, identity }) => ({ name, identity })),
  };
}

function tournamentOf({ bots, schedule, games, setup }: Manifest): Tournament {
  const plan = { format: schedule, seats: setup.players, games, seed: setup.seed };
  const tournament = new Tournament(
    bots.map(({ name }) => name),
    plan,
  );
  if (tournament.schedule.mostGames <= MAX_GAMES) return tournament;
  throw new InputError(
    `That makes more than ${MAX_GAMES} games. Use fewer --games or --seats, or --format rated.`,
  );
}

async function queueFor(field: readonly Entry[], url: string): Promise<Runner<Bot>> {
  const homebound = field.find(
    (entry) => "bot" in entry && entry.bot.kind !== "built-in" && entry.bot.kind !== "sandboxed",
  );
  if (homebound) {
    throw new InputError(
      `Only built-in and sandboxed bots travel through --queue, and ${homebound.name} is neither.`,
    );
  }
  const { connectQueue } = await import("../../runners/queue/runner.ts");
  return connectQueue(url, printNote);
}

function announce({ description, schedule }: Tournament, isResumed: boolean): void {
  const { fewestGames, mostGames } = schedule;
  const range = fewestGames === mostGames ? "" : `${fewestGames} to `;
  printNote(
    `${isResumed ? "Resuming" : "Playing"} ${range}${counted(mostGames, "game")}. ${description}`,
  );
}

async function playAll(
  tournament: Tournament,
  venue: Venue<Bot>,
  log: GameLog,
  ahead: number,
): Promise<void> {
  const findStored = log.reader();
  const progress = startProgress(tournament.schedule.mostGames);
  let kept = 0;
  let voided = 0;
  const recordOf = async (fixture: Fixture, game: number): Promise<GameRecord> => {
    const stored = await findStored(game);
    if (stored) {
      kept++;
      if (stored.seats.map(({ bot }) => bot).join() === fixture.bots.join()) return stored;
      throw new InputError(`The stored game ${game} is between other bots. Choose another --out.`);
    }
    const record = { game, round: fixture.round, ...(await playFixture(fixture, venue)).result };
    log.append(record);
    return record;
  };
  await tournament
    .play(ahead, async (fixture, game) => {
      const record = await recordOf(fixture, game);
      if (record.isVoid) voided++;
      progress.increment();
      return record;
    })
    .finally(() => progress.stop());
  if (kept > 0) printNote(`${counted(kept, "game")} had been played before.`);
  if (voided > 0) printNote(`${counted(voided, "game")} could not be finished, and did not count.`);
}
