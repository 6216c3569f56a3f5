/** Plays one game of a competition, for the ladder or for the final. */
import type { Runner } from "../../arena/job.ts";
import { replayOf } from "../../arena/tournament/replay-of.ts";
import type { FinishedGame, ScheduledGame, SeatPlacing } from "../../arena/tournament/schedule.ts";
import { storeSetup } from "../../game/resolved-setup.ts";
import { setupOf } from "../../protocol/competition/settings.ts";
import type { Replay } from "../../replays/replay.ts";
import { playScheduledGame } from "../../runners/tournament/play-scheduled-game.ts";
import { itemAt } from "../../util/lists.ts";
import type { BotVersionRef, Competitor } from "./db/bot-versions.ts";
import type { StoredCompetition } from "./db/competitions.ts";

interface CompetitionSeat extends BotVersionRef, SeatPlacing {
  readonly firstFault: string | null;
}

export interface CompetitionGame {
  readonly competition: StoredCompetition;
  readonly result: FinishedGame;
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
  const context = { runner, entries: competitors, setup, budget, keepsMoves: true };
  const { result, report } = await playScheduledGame(scheduledGame, context);
  const seats = result.seats
    .toSorted((a, b) => Number(a.forfeit !== undefined) - Number(b.forfeit !== undefined))
    .map((placing, seat) => {
      const { id, version } = itemAt(competitors, placing.bot);
      const fault = placing.forfeit ?? report?.firstFaults[seat];
      const firstFault = fault?.replace(/^\d+\//, "") ?? null;
      return { ...placing, id, version, firstFault };
    });
  const replay = replayOf(result, setup, () => "");
  return { competition, result, seats, replay };
}
