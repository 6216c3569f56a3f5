/** Runs the built program, as a user would. `npm test` builds it first. */
import { spawn } from "node:child_process";
import { once } from "node:events";
import { createInterface } from "node:readline";
import { onTestFinished } from "vitest";
import { builtPath } from "../../src/platform/installation.ts";

export function startProgram(args: string[], env = {}, program = builtPath("node", "cli.js")) {
  const child = spawn(process.execPath, [program, ...args], {
    env: { ...process.env, ...env },
  });
  const output = { stdout: "", stderr: "" };
  for (const stream of ["stdout", "stderr"] as const) {
    child[stream].setEncoding("utf8").on("data", (text) => (output[stream] += text));
  }
  const ended = once(child, "close").then(([status]) => ({ status, ...output }));
  onTestFinished(async () => {
    child.kill("SIGKILL");
    await ended;
  });
  return { child, ended };
}

export function runProgram(...args: string[]) {
  return startProgram(args).ended;
}

export function firstJsonLine({ child, ended }) {
  return Promise.race([
    once(createInterface(child.stdout), "line").then(([first]) => JSON.parse(first)),
    ended.then(({ stderr }) => Promise.reject(new Error(stderr))),
  ]);
}

/** Starts `snakeyard play` on a free port, and waits until it listens. */
export async function startServer(dataFolder: string, ...flags: string[]) {
  const args = ["--port", "0", "--data", dataFolder, "--no-open", "--json", ...flags];
  const program = startProgram(args);
  const { url } = await firstJsonLine(program);
  return {
    ...program,
    url,
    post: (replay) => fetch(`${url}/api/scores`, { method: "POST", body: JSON.stringify(replay) }),
    leaderboard: async (query = "mode=classic") =>
      (await fetch(`${url}/api/scores?${query}`)).json(),
  };
}
