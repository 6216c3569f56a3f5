/** Plays one game of an event, for the ladder or for the final. */
import type { PortableBot, Runner } from "../../arena/job.ts";
import { replayOf } from "../../arena/tournament/replay-of.ts";
import type { Finish, Fixture, Outcome } from "../../arena/tournament/schedule.ts";
import { itemAt } from "../../util/lists.ts";
import { storeSetup } from "../../game/setup.ts";
import { playFixture } from "../../runners/tournament/play-fixture.ts";
import { setupOf } from "../../protocol/competition/settings.ts";
import type { Replay } from "../../replays/replay.ts";
import type { StoredEvent } from "./events.ts";
import type { Entry } from "./versions.ts";

export interface Player extends Entry {
  readonly bot: PortableBot;
}

export interface PlayedSeat extends Entry, Finish {
  readonly firstFault: string | null;
}

export interface PlayedGame {
  readonly event: StoredEvent;
  readonly date: string;
  readonly seed: string;
  readonly outcome: Outcome;
  /** Those that played, as in the replay, and then any that forfeited. */
  readonly seats: readonly PlayedSeat[];
  /** Its players have no names, as those can change. */
  readonly replay: Replay | null;
}

export async function playEventGame(
  runner: Runner,
  event: StoredEvent,
  field: readonly Player[],
  fixture: Fixture,
  firstSeed: string,
): Promise<PlayedGame> {
  const setup = storeSetup(setupOf(event.settings, fixture.bots.length, firstSeed));
  const { budget } = event.settings;
  const { result, report } = await playFixture(fixture, {
    runner,
    field,
    setup,
    budget,
    keepsMoves: true,
  });
  const seats = result.seats
    .toSorted((a, b) => Number(a.forfeit !== undefined) - Number(b.forfeit !== undefined))
    .map((finish, seat) => {
      const { id, version } = itemAt(field, finish.bot);
      const fault = finish.forfeit ?? report?.firstFaults[seat];
      const firstFault = fault?.replace(/^\d+\//, "") ?? null;
      return { ...finish, id, version, firstFault };
    });
  const replay = replayOf(result, setup, () => "");
  return { event, date: result.date, seed: String(result.seed), outcome: result, seats, replay };
}
