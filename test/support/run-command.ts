import { vi } from "vitest";
import { runCli } from "../../src/cli/program.ts";
import { useWarmThreads } from "./warm-threads.ts";

/** Whether a run prints any of these depends on how busy the machine is. */
const PROGRESS_LINES = /^\d+ of at most \d+ games\. .*\n/gm;

/**
 * Like `runProgram`, but in the test's own process, which is many times quicker. It is for one
 * command at a time, and for those that end by themselves.
 */
export async function runCommand(...args: string[]) {
  useWarmThreads();
  const output = { stdout: "", stderr: "" };
  const spies = ["stdout", "stderr"].map((name) =>
    vi.spyOn(process[name], "_write").mockImplementation((text, _encoding, done) => {
      output[name] += text;
      done();
    }),
  );
  try {
    await runCli(args);
    const stderr = output.stderr.replace(PROGRESS_LINES, "");
    return { status: process.exitCode ?? 0, stdout: output.stdout, stderr };
  } finally {
    process.exitCode = undefined;
    for (const spy of spies) spy.mockRestore();
  }
}
