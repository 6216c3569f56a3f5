/** `npm run bench`, or for some of them only, `npm run bench -- frames`. */
import { availableParallelism, cpus } from "node:os";
import { fail } from "../scripts/tools.js";
import { apex, apexBaseline, apexLevels } from "./apex.ts";
import { comparison } from "./comparison.ts";
import { event, ladderSpeed, pythonEvent } from "./competition.ts";
import { engine } from "./engine.ts";
import { firstDownload } from "./first-download.ts";
import { frames } from "./frames.ts";
import { ladder } from "./ladder.ts";
import { languages } from "./languages.ts";
import { levels } from "./levels.ts";
import { eventGame, matches, scaling, starters } from "./matches.ts";
import { roomLag, roomLoad } from "./rooms.ts";
import { sandbox } from "./sandbox.ts";
import { scores } from "./scores.ts";
import { searchBudget } from "./search-budget.ts";
import { solver } from "./solver.ts";
import { twists } from "./twists.ts";
import { workshop } from "./workshop.ts";

const BENCHMARKS = [
  engine,
  matches,
  eventGame,
  starters,
  twists,
  scaling,
  sandbox,
  searchBudget,
  languages,
  solver,
  apex,
  apexBaseline,
  apexLevels,
  frames,
  firstDownload,
  workshop,
  comparison,
  scores,
  levels,
  roomLag,
  roomLoad,
  event,
  pythonEvent,
  ladderSpeed,
  ladder,
];

const wanted = process.argv.slice(2);
const names = BENCHMARKS.map(({ name }) => name);
const unknown = wanted.find((name) => !names.includes(name));
if (unknown) fail(`There is no benchmark "${unknown}", only ${names.join(", ")}.`);

console.log(`${cpus()[0]?.model ?? "?"}, ${availableParallelism()} cores, Node ${process.version}`);
for (const { name, title, run } of BENCHMARKS) {
  if (wanted.length > 0 && !wanted.includes(name)) continue;
  console.log(`\n${title}`);
  console.table(await run());
}
