import { constants, existsSync } from "node:fs";
import { access, readFile } from "node:fs/promises";
import { join } from "node:path";
import pLimit from "p-limit";
import { replaceFile } from "../../platform/durable-files.ts";
import { makeFolder } from "../../platform/make-folder.ts";
import { codeOf, describeFileError } from "../../platform/system-errors.ts";
import { removeStaleTempFiles } from "../../platform/temp-files.ts";
import type { LeaderboardResponse, ScoreReceipt } from "../../protocol/scores.ts";
import { LEADERBOARD_SIZE } from "../../replays/leaderboard.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import type { CheckedGame } from "./check-replay.ts";
import { REPLAY_FOLDER, replayPath } from "./score-lines.ts";
import { ScoreLog } from "./score-log.ts";

const LOG_FILE = "scores.jsonl";

/** The form of a game's id and of a leaderboard's key. */
export const FINGERPRINT = /^[0-9a-f]{32}$/;

/** The scores and replays of a data folder. */
export class ScoreStore {
  private readonly folder: string;
  private readonly log: ScoreLog;
  private readonly mutex = pLimit(1);

  private constructor(folder: string, log: ScoreLog) {
    this.folder = folder;
    this.log = log;
  }

  /**
   * Makes the folder if there is none.
   * @throws An `InputError` that names the cause, if scores can't be kept there.
   */
  static async open(folder: string, warn: (message: string) => void): Promise<ScoreStore> {
    const log = new ScoreLog(join(folder, LOG_FILE), warn);
    try {
      await log.read();
      await makeFolder(join(folder, REPLAY_FOLDER));
      // Better to find out now than when somebody's best game has ended.
      const logOrItsFolder = existsSync(join(folder, LOG_FILE)) ? LOG_FILE : ".";
      for (const path of [REPLAY_FOLDER, logOrItsFolder]) {
        await access(join(folder, path), constants.W_OK);
      }
    } catch (error) {
      if (error instanceof InputError) throw error;
      throw new InputError(
        `Can't use the data folder ${JSON.stringify(folder)}: ${describeFileError(error)}. Choose another with --data.`,
      );
    }
    await removeStaleTempFiles(folder, (name) => name === LOG_FILE);
    await removeStaleTempFiles(join(folder, REPLAY_FOLDER), (name) => name.endsWith(".json"));
    return new ScoreStore(folder, log);
  }

  /** Stores whatever of a game is not stored yet. It is all on disk when this resolves. */
  add({ text, scores }: CheckedGame): Promise<ScoreReceipt> {
    const { id } = itemAt(scores, 0);
    return this.mutex(async () => {
      const before = await this.log.read();
      // The replay goes first, so that no line ever points to a file that is not there.
      const file = join(this.folder, replayPath(id));
      if (before.ofGame(id).length === 0 || !existsSync(file)) {
        await makeFolder(join(this.folder, REPLAY_FOLDER));
        await replaceFile(file, text);
      }
      const seated = scores.map((score, seat) => ({ ...score, seat }));
      await this.log.append(seated.filter((score) => !before.has(score)));

      const after = await this.log.read();
      if (!seated.every((score) => after.has(score))) {
        throw new Error(`another program changed ${LOG_FILE} at the same moment`);
      }
      return { id, rank: after.rankOf(id) };
    });
  }

  async leaderboard(board: string): Promise<LeaderboardResponse> {
    const index = await this.mutex(() => this.log.read());
    const best = index.ranking(board).slice(0, LEADERBOARD_SIZE);
    return best.map(({ id, name, score, date, durationMs }) => ({
      id,
      name,
      score,
      date,
      durationMs,
    }));
  }

  /** A game's replay file, or null if there is none. */
  async replay(id: string): Promise<Buffer | null> {
    if (!FINGERPRINT.test(id)) return null;
    try {
      return await readFile(join(this.folder, replayPath(id)));
    } catch (error) {
      if (codeOf(error) === "ENOENT") return null;
      throw error;
    }
  }

  /** Waits for the writes that have begun. */
  async close(): Promise<void> {
    await this.mutex(() => undefined);
  }
}
