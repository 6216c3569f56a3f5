import { gamesStillNeeded } from "../../arena/ladder/matchmaker.ts";
import { COMPETITION_LIMITS } from "../../protocol/competition/limits.ts";
import type {
  OrganiserOverview,
  ParticipantSummary,
} from "../../protocol/competition/organiser.ts";
import type { CompetitionSettings } from "../../protocol/competition/settings.ts";
import type { Language } from "../../sandbox/languages.ts";
import { listOf } from "../../util/lists.ts";
import { newestLanguages } from "./db/bot-versions.ts";
import { findFinal } from "./db/finals.ts";
import { selectGames } from "./db/games.ts";
import { lessonsOf, mayRejoin, type ParticipantRow, participantsOf } from "./db/participants.ts";
import { controlsOf } from "./final/final-reveal.ts";
import { contendersOf, isPlaying } from "./ladder/standings.ts";
import type { CompetitionServices } from "./open-competition.ts";

export function overviewOf(
  { store, ladder, finalRunner }: CompetitionServices,
  isReached: boolean,
): Promise<OrganiserOverview> {
  return store.read(async (tx) => {
    const final = await findFinal(tx);
    const { games } = await selectGames(tx, "ladder")
      .select(({ fn }) => fn.countAll<number>().as("games"))
      .executeTakeFirstOrThrow();
    const events = await tx.db.selectFrom("events").selectAll().orderBy("id", "desc").execute();
    const participants = await participantsOf(tx);
    const languages = await newestLanguages(tx);
    const competitors = participants.filter(isPlaying);
    const { competition } = tx;
    const { twistTrouble } = competition;
    return {
      code: competition.code,
      isReached,
      participants: participants.map((one) => summaryOf(one, languages.get(one.id) ?? null)),
      games,
      trouble: store.lastError,
      ...(twistTrouble && { twistTrouble }),
      plannedFinal: competition.plannedFinal,
      gamesToSettle: listOf(COMPETITION_LIMITS.finalists + 1, (finalists) =>
        finalists < 2
          ? 0
          : gamesStillNeeded(
              ladder.failures.applyTo(competition, contendersOf(competitors, finalists)),
              competition.settings.seats,
            ),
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

function summaryOf(participant: ParticipantRow, language: Language | null): ParticipantSummary {
  const { id, name, kind, version, games, faultyGames, lastFault, refusal } = participant;
  const progress = {
    lessons: lessonsOf(participant),
    version,
    language,
    games,
    faultyGames,
    lastFault,
  };
  const isAbsent = participant.isAbsent === 1;
  return { id, name, kind, isAbsent, mayRejoin: mayRejoin(participant), ...progress, refusal };
}
