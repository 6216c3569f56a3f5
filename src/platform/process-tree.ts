import { type ChildProcessWithoutNullStreams, spawnSync } from "node:child_process";
import crossSpawn from "cross-spawn";
import { codeOf } from "./system-errors.ts";

const IS_WINDOWS = process.platform === "win32";

export interface Program {
  readonly program: string;
  readonly args: readonly string[];
  /** On top of this process's own. */
  readonly env?: NodeJS.ProcessEnv;
}

/** Starts a program in such a way that `killTree` reaches whatever it starts in turn. */
export function spawnTree({ program, args, env }: Program): ChildProcessWithoutNullStreams {
  // Node's own `spawn` can't start a `.cmd` file such as `npx`.
  return crossSpawn.spawn(program, args, {
    // It then leads a process group of its own.
    detached: !IS_WINDOWS,
    windowsHide: true,
    // Python holds back what it prints to a pipe, and a forgotten flush would look like silence.
    env: { PYTHONUNBUFFERED: "1", ...process.env, ...env },
  });
}

export function killTree(pid: number): void {
  if (IS_WINDOWS) {
    spawnSync("taskkill", ["/pid", String(pid), "/t", "/f"], { windowsHide: true });
    return;
  }
  try {
    process.kill(-pid, "SIGKILL");
  } catch (error) {
    // The group has gone already. For one of dead processes only, macOS says EPERM.
    if (codeOf(error) !== "ESRCH" && codeOf(error) !== "EPERM") throw error;
  }
}
