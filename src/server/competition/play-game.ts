/** Plays one game of a competition, for the ladder or for the final. */
import type { Runner } from "../../arena/job.ts";
import { replayOf } from "../../arena/tournament/replay-of.ts";
import type { FinishedGame, ScheduledGame, SeatPlacing } from "../../arena/tournament/schedule.ts";
import { storeSetup } from "../../game/resolved-setup.ts";
import { setupOf } from "../../protocol/competition/settings.ts";
import type { Replay } from "../../replays/replay.ts";
import { playScheduledGame } from "../../runners/tournament/play-scheduled-game.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import type { BotVersionRef, Competitor } from "./db/bot-versions.ts";
import type { StoredCompetition } from "./db/competitions.ts";
import { checkTwistsIn, TwistProblemError } from "./twists/twist-failure.ts";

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

/** @throws A `TwistProblemError` if the twists are to blame for there being no result. */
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
  const { result, report } = await playScheduledGame(scheduledGame, context).catch(
    (error: unknown) => {
      // A bot that does not load forfeits, so it is a twist that no longer does.
      const isOfTwist = setup.twists !== undefined && error instanceof InputError;
      throw isOfTwist ? new TwistProblemError(error.message) : error;
    },
  );
  if (report) checkTwistsIn(report, "a game");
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
