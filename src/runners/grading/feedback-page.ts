/** A student's page: one file, with the viewer and their failed games inside it. */
import { open, readdir, readFile, rm } from "node:fs/promises";
import { join } from "node:path";
import { replayOf } from "../../arena/tournament/replay-of.ts";
import { type Assignment, type Task, totalPoints } from "../../assignments/assignment.ts";
import type { CheckedGame } from "../../assignments/check-task.ts";
import { builtPath } from "../../platform/installation.ts";
import { type Feedback, FEEDBACK_ELEMENT } from "../../protocol/feedback.ts";
import type { Replay } from "../../replays/replay.ts";
import type { StudentMarks } from "./grade-student.ts";

const MAX_REPLAYS_PER_TASK = 20;
const MAX_NAME_LENGTH = 60;
/** Of a file name's 255, it leaves room for a number, `.html` and a temporary file's suffix. */
const MAX_NAME_BYTES = 200;
const RESERVED_ON_WINDOWS = /^(con|prn|aux|nul|com\d|lpt\d)$/i;
/** By this, a later run knows the pages that it may remove. */
const OPENING = "<!doctype html>\n<!-- Written by snakeyard grade. -->\n";
const POLICY =
  "default-src 'none'; script-src 'unsafe-inline'; style-src 'unsafe-inline'; img-src data: blob:";

/** Names that every system takes, and that differ in more than case. */
export function pageNamesOf(names: readonly string[]): string[] {
  const taken = new Set<string>();
  return names.map((name) => {
    const safe = name.replace(/[^\p{L}\p{M}\p{N} ()'_-]+/gu, "_");
    const characters = Array.from(safe).slice(0, MAX_NAME_LENGTH);
    while (Buffer.byteLength(characters.join("")) > MAX_NAME_BYTES) characters.pop();
    const stem =
      characters.join("").trim().replace(/^-/, "_").replace(RESERVED_ON_WINDOWS, "$&_") || "_";
    let free = stem;
    for (let number = 2; taken.has(free.toLowerCase()); number++) free = `${stem} ${number}`;
    taken.add(free.toLowerCase());
    return `${free}.html`;
  });
}

/** Gives a function that makes a page, having read the viewer once. */
export async function feedbackPageMaker(
  assignment: Assignment,
): Promise<(marks: StudentMarks) => string> {
  const read = (name: string): Promise<string> => readFile(builtPath("report", name), "utf8");
  const style = await read("viewer.css");
  const script = (await read("viewer.js")).replace(/<(?=\/script|!--)/gi, "\\x3C");
  // All of a user's text is in the JSON, where it can't close its element, and is shown as text.
  return (marks) => `${OPENING}<html lang="en">
<head>
<meta charset="utf-8" />
<meta http-equiv="Content-Security-Policy" content="${POLICY}" />
<meta name="viewport" content="width=device-width, initial-scale=1" />
<title>Feedback · Snakeyard</title>
<style>${style}</style>
</head>
<body>
<noscript>This page needs JavaScript. Save it, and open it in a browser.</noscript>
<script type="application/json" id="${FEEDBACK_ELEMENT}">${JSON.stringify(feedbackOf(assignment, marks)).replaceAll("<", "\\u003c")}</script>
<script>${script}</script>
</body>
</html>
`;
}

/** Or a student who has been renamed since the last run would have two pages. */
export async function removeOtherPages(folder: string, kept: readonly string[]): Promise<void> {
  const keptNames = new Set(kept.map((name) => name.normalize().toLowerCase()));
  for (const entry of await readdir(folder, { withFileTypes: true })) {
    const { name } = entry;
    if (!entry.isFile() || !name.endsWith(".html") || keptNames.has(name.normalize().toLowerCase()))
      continue;
    const file = await open(join(folder, name));
    const { buffer } = await file.read(Buffer.alloc(OPENING.length)).finally(() => file.close());
    if (buffer.toString() === OPENING) await rm(join(folder, name));
  }
}

function feedbackOf({ title, tasks }: Assignment, marks: StudentMarks): Feedback {
  const { name, points, files, problem, notes } = marks;
  return {
    ...{ title, name, points, outOf: totalPoints(tasks), files, problem, notes },
    tasks: marks.tasks.map(({ task, passed, points: earned, summary, games }) => ({
      title: task.title,
      goal: task.goal,
      passed,
      points: earned,
      outOf: task.points,
      summary,
      failedGames: games
        .map((game, index) => ({ game, number: index + 1 }))
        .filter(({ game }) => !game.passed)
        .map(({ game, number }, index) => ({
          number,
          seed: game.seed,
          note: game.note,
          replay: index < MAX_REPLAYS_PER_TASK ? replayOfGame(task, game) : null,
        })),
    })),
  };
}

function replayOfGame(
  { kind, opponents }: Task,
  { seed, setup, report }: CheckedGame,
): Replay | null {
  if (!report) return null;
  const { result, elapsedMs, moves, twistRecords } = report;
  const seats = result.players.map(({ score }, bot) => ({ bot, score }));
  const date = new Date().toISOString();
  const names = [kind === "bot" ? "Your bot" : "Curious", ...opponents];
  const played = { date, durationMs: Math.round(elapsedMs), seed, seats, moves, twistRecords };
  return replayOf(played, setup, (bot) => names[bot] ?? "");
}
