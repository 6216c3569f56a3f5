/** The organiser's downloads: `results.csv` and the zip. */
import { promisify } from "node:util";
import { type AsyncZippable, zip } from "fflate";
import { formatCsv } from "../../platform/csv.ts";
import { COMPETITION_LIMITS, FINAL_BEST_OF } from "../../protocol/competition/limits.ts";
import { formatLineup, LINEUP_FILE } from "../../runners/tournament/lineup.ts";
import { submittedBot } from "./db/bot-versions.ts";
import type { Transaction } from "./db/competitions.ts";
import { draftsOf } from "./db/drafts.ts";
import { findFinal } from "./db/finals.ts";
import { findStoredGame } from "./db/games.ts";
import { lessonsOf, participantsOf } from "./db/participants.ts";
import { revealOrderOf } from "./final/bracket.ts";
import { publicStateOf } from "./live-state.ts";

const GUIDE = `${LINEUP_FILE}  the final's bots, seed and settings; before the final, the ladder's bots
bots/        each participant's newest bot
drafts/      the bots that each participant had in the Workshop, submitted or not
results.csv  the standings, and the podium
games.csv    a row for each seat of every game, with its seed
final/       the replays of the final, for \`snakeyard view FILE\`

To play it again, in this folder:

  snakeyard tournament . --out again
`;

const SOURCE_OF_REMOVED =
  "// This finalist was removed, with their code, and forfeits if the final is played again.\n";

/** A row for each participant, best on the ladder first. */
export async function resultsCsv(tx: Transaction): Promise<string> {
  const stored = await findFinal(tx);
  const { standings, final } = await publicStateOf(tx, stored);
  const ranks = new Map(standings.map(({ id }, index) => [id, index]));
  const rankOf = ({ id }: { id: number }): number => ranks.get(id) ?? ranks.size;
  // The first release let a finalist be removed. Their place stays theirs.
  const removed = (stored?.finalists ?? [])
    .filter(({ isRemoved }) => isRemoved)
    .map((one) => ({ ...one, kind: "removed", games: "", isAbsent: 0, lessons: "[]" }));
  const participants = [...(await participantsOf(tx)), ...removed].sort(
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
      lessons: lessonsOf({ lessons }).length,
      kind: isAbsent ? "absent" : kind,
      points: standing?.points ?? "",
      provisional: standing?.isProvisional ? "yes" : "",
    };
  });
  return formatCsv(
    [
      "rank",
      "name",
      "rating",
      "games",
      "podium",
      "reached",
      "versions",
      "lessons",
      "kind",
      "points",
      "provisional",
    ],
    rows,
  );
}

/** The text of each file, by its path. */
export async function exportFiles(tx: Transaction): Promise<Map<string, string>> {
  const final = await findFinal(tx);
  const { standings } = await publicStateOf(tx, final);
  const people = (await participantsOf(tx)).filter(({ kind }) => kind !== "benchmark");
  const files = new Map([
    ["README.txt", GUIDE],
    ["results.csv", await resultsCsv(tx)],
    ["games.csv", await gamesCsv(tx)],
  ]);
  for (const one of people) {
    if (one.version > 0) files.set(botPath(one), (await submittedBot(tx, one)).source);
    const bots = (await draftsOf(tx, one.id)).filter(({ store }) => store === "bots");
    for (const [index, { item }] of bots.entries()) {
      const { name, source }: Record<string, unknown> = item;
      const file = fileName({ id: index + 1, name: String(name) });
      files.set(`drafts/${fileName(one)}/${file}.ts`, String(source));
    }
  }
  for (const one of final?.finalists ?? []) {
    const source = one.isRemoved ? SOURCE_OF_REMOVED : (await submittedBot(tx, one)).source;
    files.set(botPath(one), source);
  }
  for (const [index, { id }] of revealOrderOf(final?.bracket ?? []).entries()) {
    const game = await findStoredGame(tx, id);
    if (game) files.set(`final/game-${index + 1}.json`, JSON.stringify(game.replay));
  }
  const qualifiers = final?.finalists ?? standings.filter(({ isBenchmark }) => !isBenchmark);
  const bots = qualifiers.map((one) => ({ name: one.name, file: botPath(one) }));
  const { mode, options, budget } = tx.competition.settings;
  const knockout =
    final && ({ schedule: "knockout", games: FINAL_BEST_OF, seed: final.seed } as const);
  return files.set(LINEUP_FILE, formatLineup({ bots, mode, options, budget, ...knockout }));
}

/** The number keeps it unique, and clear of the names that Windows reserves. */
function fileName({ id, name }: { id: number; name: string }): string {
  const words = name.slice(0, COMPETITION_LIMITS.nameCharacters).match(/[\p{L}\p{N}]+/gu) ?? [];
  return [id, ...words].join("-");
}

function botPath(one: { id: number; name: string }): string {
  return `bots/${fileName(one)}.ts`;
}

async function gamesCsv(tx: Transaction): Promise<string> {
  const rows = await tx.db
    .selectFrom("games")
    .innerJoin("seats", "seats.gameId", "games.id")
    .innerJoin("participants", "participants.id", "seats.participantId")
    .select(["games.id as game", "isFinal as final", "date", "mode", "seed", "turns"])
    .select(["seat", "name", "seats.version", "place", "score", "faults"])
    .where("games.eventId", "=", tx.competition.id)
    .orderBy("games.id")
    .orderBy("seat")
    .execute();
  return formatCsv(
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
