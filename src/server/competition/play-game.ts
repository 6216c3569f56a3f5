/** Plays one game of a competition, for the ladder or for the final. */
import type { PortableBot, Runner } from "../../arena/job.ts";
import { replayOf } from "../../arena/tournament/replay-of.ts";
import type { GamePlacings, ScheduledGame, SeatPlacing } from "../../arena/tournament/schedule.ts";
import { storeSetup } from "../../game/resolved-setup.ts";
import { setupOf } from "../../protocol/competition/settings.ts";
import type { Replay } from "../../replays/replay.ts";
import { playScheduledGame } from "../../runners/tournament/play-scheduled-game.ts";
import { itemAt } from "../../util/lists.ts";
import type { BotVersionRef } from "./db/bot-versions.ts";
import type { StoredCompetition } from "./db/competitions.ts";

export interface Competitor extends BotVersionRef {
  readonly bot: PortableBot;
}

export interface CompetitionSeat extends BotVersionRef, SeatPlacing {
  readonly firstFault: string | null;
}

export interface CompetitionGame {
  readonly competition: StoredCompetition;
  readonly date: string;
  readonly seed: string;
  readonly placings: GamePlacings;
  /** Those that played, as in the replay, and then any that forfeited. */
  readonly seats: readonly CompetitionSeat[];
  /** Its players have no names, as those can change. */
  readonly replay: Replay | null;
}

export async function playCompetitionGame(
  runner: Runner,
  competition: StoredCompetition,
  competitors: readonly Competitor[],
  scheduledGame: ScheduledGame,
  firstSeed: string,
): Promise<CompetitionGame> {
  const setup = storeSetup(setupOf(competition.settings, scheduledGame.bots.length, firstSeed));
  const { budget } = competition.settings;
  const { result, report } = await playScheduledGame(scheduledGame, {
    runner,
    entries: competitors,
    setup,
    budget,
    keepsMoves: true,
  });
  const seats = result.seats
    .toSorted((a, b) => Number(a.forfeit !== undefined) - Number(b.forfeit !== undefined))
    .map((finish, seat) => {
      const { id, version } = itemAt(competitors, finish.bot);
      const fault = finish.forfeit ?? report?.firstFaults[seat];
      const firstFault = fault?.replace(/^\d+\//, "") ?? null;
      return { ...finish, id, version, firstFault };
    });
  const replay = replayOf(result, setup, () => "");
  return {
    competition,
    date: result.date,
    seed: String(result.seed),
    placings: result,
    seats,
    replay,
  };
}
