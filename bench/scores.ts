/** What posting a score costs as the log grows, over loopback and with its flushes to disk. */
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { resolveSetup } from "../src/game/setup.ts";
import { SCORES_PATH } from "../src/protocol/scores.ts";
import { boardKey } from "../src/replays/leaderboard.ts";
import { Recording } from "../src/replays/recording.ts";
import { formatScoreLine } from "../src/server/scores/score-lines.ts";
import { listOf } from "../src/util/lists.ts";
import { firstLineOf, inScratchFolder, startMeasured } from "./program.ts";
import { type Benchmark, percentile, type Row } from "./statistics.ts";

const WARM_UP_POSTS = 50;
const POSTS = 200;
const SETUP = resolveSetup({ mode: "classic", seed: 1 });

export const scores: Benchmark = {
  name: "scores",
  title: "Milliseconds to post a score, by the lines that are on its leaderboard already",
  async run() {
    const rows = [];
    for (const lines of [0, 10_000, 100_000]) {
      rows.push(await inScratchFolder((folder) => postInto(folder, lines)));
    }
    return rows;
  },
};

async function postInto(folder: string, lines: number): Promise<Row> {
  await writeFile(join(folder, "scores.jsonl"), logOf(lines));
  const server = startMeasured(["play", "--port", "0", "--data", folder, "--no-open", "--json"]);
  try {
    const { url } = await firstLineOf<{ url: string }>(server);
    const times: number[] = [];
    for (let post = 0; post < WARM_UP_POSTS + POSTS; post++) {
      const body = replayBy(`Player ${post}`);
      const began = performance.now();
      const answer = await fetch(url + SCORES_PATH, { method: "POST", body });
      const receipt = await answer.text();
      if (!answer.ok) throw new Error(`A post was refused: ${receipt}`);
      if (post >= WARM_UP_POSTS) times.push(performance.now() - began);
    }
    const at = (share: number): number => Number(percentile(times, share).toFixed(1));
    return { lines, median: at(0.5), "95th percentile": at(0.95) };
  } finally {
    await server.stop();
  }
}

function logOf(lines: number): string {
  const board = boardKey(SETUP);
  return (
    listOf(lines, (line) =>
      formatScoreLine({
        id: line.toString(16).padStart(32, "0"),
        date: new Date(Date.UTC(2026, 0, 1) + line * 1000).toISOString(),
        durationMs: 1000,
        score: line % 200,
        name: `Earlier ${line}`,
        mode: "classic",
        board,
        seat: 0,
      }),
    ).join("\n") + "\n"
  );
}

/** A snake that goes straight on until the game is over. */
function replayBy(name: string): string {
  const recording = new Recording(SETUP);
  while (!recording.game.over) recording.step([null]);
  const players = [{ name, kind: "human" as const }];
  const replay = recording.toReplay({ date: new Date().toISOString(), durationMs: 1000, players });
  return JSON.stringify(replay);
}
