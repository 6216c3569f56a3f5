import { gamesUntilRest } from "../../arena/ladder/matchmaker.ts";
import { listOf } from "../../util/lists.ts";
import { EVENT_LIMITS } from "../../protocol/competition/limits.ts";
import type { Overview, ParticipantLine } from "../../protocol/competition/organiser.ts";
import type { Settings } from "../../protocol/competition/settings.ts";
import { findFinal } from "./finals.ts";
import { mayRejoin, type Participant, participantsOf } from "./participants.ts";
import { controlsOf } from "./presenter.ts";
import type { EventServices } from "./requests.ts";
import { contendersOf, isPlaying } from "./standings.ts";

export function overviewOf({
  store,
  ladder,
  finalPlayer,
  isReached,
}: EventServices): Promise<Overview> {
  return store.read(async (database, event) => {
    const final = await findFinal(database, event);
    const { games } = await database
      .selectFrom("games")
      .select(({ fn }) => fn.countAll<number>().as("games"))
      .where("eventId", "=", event.id)
      .where("season", "=", event.season)
      .where("isFinal", "=", 0)
      .executeTakeFirstOrThrow();
    const events = await database.selectFrom("events").selectAll().orderBy("id", "desc").execute();
    const participants = await participantsOf(database, event);
    const field = participants.filter(isPlaying);
    return {
      code: event.code,
      isReached: isReached(),
      participants: participants.map(lineOf),
      games,
      trouble: store.trouble,
      plannedFinal: event.plannedFinal,
      gamesToSettle: listOf(EVENT_LIMITS.finalists + 1, (finalists) =>
        finalists < 2 ? 0 : gamesUntilRest(contendersOf(field, finalists), event.settings.seats),
      ),
      msPerGame: ladder.msPerGame,
      final: final ? controlsOf(final, finalPlayer.played) : null,
      events: events.map(({ id, date, settings }) => ({
        id,
        date,
        name: (JSON.parse(settings) as Settings).name,
      })),
    };
  });
}

function lineOf(participant: Participant): ParticipantLine {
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
