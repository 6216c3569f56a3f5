import { createWriteStream } from "node:fs";
import { copyFile } from "node:fs/promises";
import { join } from "node:path";
import { pipeline } from "node:stream/promises";
import type { ListedGame } from "../../arena/tournament/summary.ts";
import { replaceFile } from "../../platform/durable-files.ts";
import { builtPath } from "../../platform/installation.ts";
import { makeEmptyFolder } from "../../platform/make-folder.ts";
import {
  GAMES_FILE,
  INDEX_FILE,
  replaysFile,
  REPORT_CALLBACK,
  REPORT_FOLDER,
  type ReportIndex,
} from "../../protocol/report.ts";
import type { Replay } from "../../replays/replay.ts";

export const REPORT_PAGE = "report.html";

/** A click on a game loads one file, so each is kept small enough to load at once. */
const CHUNK_CHARACTERS = 1_000_000;

/** It holds no user's text: all of that is in the data files, and is shown as text. */
const PAGE = `<!doctype html>
<html lang="en">
  <head>
    <meta charset="utf-8" />
    <meta name="viewport" content="width=device-width, initial-scale=1" />
    <title>Tournament · Snakeyard</title>
    <link rel="stylesheet" href="${REPORT_FOLDER}/viewer.css" />
  </head>
  <body>
    <noscript>This report needs JavaScript. The standings are in standings.csv too.</noscript>
    <script src="${REPORT_FOLDER}/viewer.js"></script>
  </body>
</html>
`;

/** A text that need not be in memory all at once. */
type Pieces = Iterable<string> | AsyncIterable<string>;

/** Writes `report.html` and the folder that it reads. However many games, it holds few at once. */
export async function writeReport(
  folder: string,
  summary: Omit<ReportIndex, "chunkEnds">,
  list: AsyncIterable<ListedGame>,
  replays: AsyncIterable<{ game: number; replay: Replay }>,
): Promise<void> {
  const dataFolder = join(folder, REPORT_FOLDER);
  await makeEmptyFolder(dataFolder);
  const write = (name: string, json: Pieces): Promise<void> =>
    pipeline(asScript(name, json), createWriteStream(join(dataFolder, `${name}.js`)));

  const chunkEnds: number[] = [];
  for await (const { items, lastGame } of inChunks(replays)) {
    await write(replaysFile(chunkEnds.length), [`[${items.join(",\n")}]`]);
    chunkEnds.push(lastGame);
  }
  await write(GAMES_FILE, asJsonList(list));
  await write(INDEX_FILE, [JSON.stringify({ ...summary, chunkEnds } satisfies ReportIndex)]);
  for (const name of ["viewer.js", "viewer.css"]) {
    await copyFile(builtPath("report", name), join(dataFolder, name));
  }
  await replaceFile(join(folder, REPORT_PAGE), PAGE);
}

async function* asScript(name: string, json: Pieces): AsyncGenerator<string> {
  yield `${REPORT_CALLBACK}(${JSON.stringify(name)},`;
  yield* json;
  yield ");\n";
}

async function* asJsonList(items: AsyncIterable<unknown>): AsyncGenerator<string> {
  yield "[";
  for await (const item of items) yield `${JSON.stringify(item)},\n`;
  yield "]";
}

async function* inChunks(
  replays: AsyncIterable<{ game: number }>,
): AsyncGenerator<{ items: string[]; lastGame: number }> {
  let chunk = { items: [] as string[], lastGame: 0 };
  let size = 0;
  for await (const replay of replays) {
    const json = JSON.stringify(replay);
    chunk.items.push(json);
    chunk.lastGame = replay.game;
    size += json.length;
    if (size < CHUNK_CHARACTERS) continue;
    yield chunk;
    chunk = { items: [], lastGame: 0 };
    size = 0;
  }
  if (chunk.items.length > 0) yield chunk;
}
