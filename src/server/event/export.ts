/** What an organiser takes home. */
import { promisify } from "node:util";
import { type AsyncZippable, zip } from "fflate";
import { csvOf } from "../../node/csv.ts";
import { formatLineup, type Lineup, LINEUP_FILE } from "../../node/tournament/lineup.ts";
import { FINAL_BEST_OF } from "../../protocol/event/limits.ts";
import { programmeOf } from "./bracket.ts";
import type { StoredEvent } from "./events.ts";
import { findFinal, type StoredFinal } from "./finals.ts";
import { keptGame } from "./games.ts";
import { roomOf } from "./live-room.ts";
import { participantsOf } from "./participants.ts";
import type { Database } from "./tables.ts";
import { submittedBot } from "./versions.ts";

const GUIDE = `${LINEUP_FILE}  the final's bots, seed and settings; before the final, the ladder's bots
bots/        each participant's newest bot
results.csv  the standings, and the podium
games.csv    a row for each seat of every game, with its seed
final/       the replays of the final, for \`snakeyard view FILE\`

To play it again, in this folder:

  snakeyard tournament . --out again
`;

/** A row for each participant, best on the ladder first. */
export async function resultsCsv(database: Database, event: StoredEvent): Promise<string> {
  const { standings, final } = await roomOf(database, event, await findFinal(database, event));
  const ranks = new Map(standings.map(({ id }, index) => [id, index]));
  const rankOf = ({ id }: { id: number }): number => ranks.get(id) ?? ranks.size;
  const participants = (await participantsOf(database, event)).sort(
    (a, b) => rankOf(a) - rankOf(b),
  );
  const rows = participants.map(({ id, name, kind, games, version, isAbsent, lessons }) => {
    const standing = standings[rankOf({ id })];
    const reached = final?.rounds.findLast(({ matches }) =>
      matches.some(({ sides }) => sides.some((side) => side?.id === id)),
    );
    return {
      rank: standing ? rankOf(standing) + 1 : "",
      name,
      rating: standing?.rating ?? "",
      games,
      podium: final?.podium.find((step) => step.id === id)?.place ?? "",
      reached: reached?.name ?? "",
      versions: version,
      lessons: (JSON.parse(lessons) as string[]).length,
      kind: isAbsent ? "absent" : kind,
    };
  });
  return csvOf(
    ["rank", "name", "rating", "games", "podium", "reached", "versions", "lessons", "kind"],
    rows,
  );
}

/** The text of each file, by its path. */
export async function eventFolder(
  database: Database,
  event: StoredEvent,
): Promise<Map<string, string>> {
  const final = await findFinal(database, event);
  const { standings } = await roomOf(database, event, final);
  const people = (await participantsOf(database, event)).filter(
    ({ kind, version }) => kind !== "benchmark" && version > 0,
  );
  const files = new Map([
    ["README.txt", GUIDE],
    ["results.csv", await resultsCsv(database, event)],
    ["games.csv", await gamesCsv(database, event)],
  ]);
  for (const one of [...people, ...(final?.finalists ?? [])]) {
    files.set(botPath(one), (await submittedBot(database, one)).source);
  }
  for (const [index, { id }] of programmeOf(final?.bracket ?? []).entries()) {
    const game = await keptGame(database, event, id);
    if (game) files.set(`final/game-${index + 1}.json`, JSON.stringify(game.replay));
  }
  const entrants = final?.finalists ?? standings.filter(({ isBenchmark }) => !isBenchmark);
  const bots = entrants.map((one) => ({ name: one.name, file: botPath(one) }));
  return files.set(LINEUP_FILE, formatLineup({ bots, ...settingsOf(event, final) }));
}

function settingsOf(
  { settings }: StoredEvent,
  final: StoredFinal | undefined,
): Omit<Lineup, "bots"> {
  const { mode, options, budget } = settings;
  const knockout = final && {
    schedule: "knockout" as const,
    games: FINAL_BEST_OF,
    seed: final.seed,
  };
  return { mode, options, budget, ...knockout };
}

/** The number keeps it unique, and clear of the names that Windows reserves. */
function botPath({ id, name }: { id: number; name: string }): string {
  return `bots/${[id, ...(name.match(/[\p{L}\p{N}]+/gu) ?? [])].join("-")}.ts`;
}

async function gamesCsv(database: Database, event: StoredEvent): Promise<string> {
  const rows = await database
    .selectFrom("games")
    .innerJoin("seats", "seats.gameId", "games.id")
    .innerJoin("participants", "participants.id", "seats.participantId")
    .select(["games.id as game", "isFinal as final", "date", "mode", "seed", "turns"])
    .select(["seat", "name", "seats.version", "place", "score", "faults"])
    .where("games.eventId", "=", event.id)
    .orderBy("games.id")
    .orderBy("seat")
    .execute();
  return csvOf(
    [
      "game",
      "final",
      "date",
      "mode",
      "seed",
      "turns",
      "seat",
      "name",
      "version",
      "place",
      "score",
      "faults",
    ],
    rows,
  );
}

/** Large files are packed on other threads. */
export function zipOf(files: ReadonlyMap<string, string>): Promise<Uint8Array> {
  const entries = [...files].map(([path, content]) => [path, Buffer.from(content)] as const);
  return promisify<AsyncZippable, Uint8Array>(zip)(Object.fromEntries(entries));
}
