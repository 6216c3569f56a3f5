import type { Command } from "commander";
import { counted } from "../../util/text.ts";
import { addJobsFlag } from "../flags/game-flags.ts";
import { printJson, printNote } from "../terminal/output.ts";

interface Flags {
  queue: string;
  jobs: number;
  json?: true;
}

export function addWorkerCommand(program: Command): void {
  const command = program
    .command("worker")
    .description("play games for a tournament or an event elsewhere, until Ctrl+C")
    .requiredOption("--queue <url>", "the Redis server that it uses, as redis://HOST:PORT");
  addJobsFlag(command)
    .option("--json", "print {played} when ready, and after each game")
    .action(work);
}

async function work({ queue, jobs, json }: Flags): Promise<void> {
  const { BotPool } = await import("../../runners/pool/bot-pool.ts");
  const { joinQueue } = await import("../../runners/queue/worker.ts");
  let played = 0;
  const report = (): void => {
    if (json) printJson({ played });
  };
  const onPlayed = (): void => {
    played++;
    report();
  };

  const pool = new BotPool(jobs);
  await joinQueue(queue, pool, printNote, onPlayed).catch(async (error: unknown) => {
    await pool.close();
    throw error;
  });
  report();
  // Stopping needs no care: the games that it held go back to the queue by themselves.
  printNote(`Ready to play ${counted(jobs, "game")} at once. Press Ctrl+C to stop.`);
}
