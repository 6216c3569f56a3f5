import { gamesStillNeeded } from "../../arena/ladder/matchmaker.ts";
import { COMPETITION_LIMITS } from "../../protocol/competition/limits.ts";
import type {
  OrganiserOverview,
  ParticipantSummary,
} from "../../protocol/competition/organiser.ts";
import type { CompetitionSettings } from "../../protocol/competition/settings.ts";
import { listOf } from "../../util/lists.ts";
import { findFinal } from "./db/finals.ts";
import { mayRejoin, type ParticipantRow, participantsOf } from "./db/participants.ts";
import { controlsOf } from "./final/final-reveal.ts";
import { contendersOf, isPlaying } from "./ladder/standings.ts";
import type { CompetitionServices } from "./open-competition.ts";

export function overviewOf(
  { store, ladder, finalRunner }: CompetitionServices,
  isReached: boolean,
): Promise<OrganiserOverview> {
  return store.read(async (database, competition) => {
    const final = await findFinal(database, competition);
    const { games } = await database
      .selectFrom("games")
      .select(({ fn }) => fn.countAll<number>().as("games"))
      .where("eventId", "=", competition.id)
      .where("season", "=", competition.season)
      .where("isFinal", "=", 0)
      .executeTakeFirstOrThrow();
    const events = await database.selectFrom("events").selectAll().orderBy("id", "desc").execute();
    const participants = await participantsOf(database, competition);
    const competitors = participants.filter(isPlaying);
    return {
      code: competition.code,
      isReached,
      participants: participants.map(lineOf),
      games,
      trouble: store.lastError,
      plannedFinal: competition.plannedFinal,
      gamesToSettle: listOf(COMPETITION_LIMITS.finalists + 1, (finalists) =>
        finalists < 2
          ? 0
          : gamesStillNeeded(contendersOf(competitors, finalists), competition.settings.seats),
      ),
      msPerGame: ladder.msPerGame,
      final: final ? controlsOf(final, finalRunner.played) : null,
      events: events.map(({ id, date, settings }) => ({
        id,
        date,
        name: (JSON.parse(settings) as CompetitionSettings).name,
      })),
    };
  });
}

function lineOf(participant: ParticipantRow): ParticipantSummary {
  const { id, name, kind, version, games, faultyGames, lastFault, refusal } = participant;
  const lessons = JSON.parse(participant.lessons) as string[];
  const isAbsent = participant.isAbsent === 1;
  return {
    id,
    name,
    kind,
    isAbsent,
    mayRejoin: mayRejoin(participant),
    lessons,
    version,
    games,
    faultyGames,
    lastFault,
    refusal,
  };
}
