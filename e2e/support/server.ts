import { spawn } from "node:child_process";
import { once } from "node:events";
import { existsSync, mkdtempSync, readFileSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { createInterface } from "node:readline";

export const CLI = join(import.meta.dirname, "../../dist/node/cli.js");

/** The built `snakeyard play`, on a free port and a data folder of its own. */
export class Server {
  folder = mkdtempSync(join(tmpdir(), "snakeyard-e2e-"));
  command = ["play"];
  url = "";
  /** All that it printed when it started. */
  printed;
  child;
  /** How many lines of scores are from earlier tests. */
  earlierScores = 0;

  /** After a stop, it comes back at the same address. */
  async start(...flags) {
    const port = this.url ? new URL(this.url).port : "0";
    const args = ["--port", port, "--data", this.folder, "--no-open", "--json"];
    this.child = spawn(process.execPath, [CLI, ...this.command, ...args, ...flags], {
      stdio: ["ignore", "pipe", "inherit"],
    });
    const [line] = await once(createInterface(this.child.stdout), "line");
    this.printed = JSON.parse(line);
    this.url = this.printed.url;
    return this;
  }

  async stop() {
    if (this.child.kill("SIGKILL")) await once(this.child, "exit");
  }

  async remove() {
    await this.stop();
    rmSync(this.folder, { recursive: true, force: true });
  }

  /** Whether another test could have it: it runs, and its leaderboards are still empty. */
  isClean() {
    return (
      this.child.exitCode === null &&
      !this.child.killed &&
      this.scores().every(({ board }) => board === null)
    );
  }

  /** Hides the unranked scores so far from `scores` and `replays`. */
  forgetScores() {
    this.earlierScores += this.scores().length;
  }

  scores() {
    const file = join(this.folder, "scores.jsonl");
    const lines = existsSync(file) ? readFileSync(file, "utf8").split("\n").slice(0, -1) : [];
    return lines.slice(this.earlierScores).map((line) => JSON.parse(line));
  }

  replays() {
    const paths = new Set(this.scores().map((score) => score.replay));
    return [...paths].map((path) => JSON.parse(readFileSync(join(this.folder, path), "utf8")));
  }
}
