import { once } from "node:events";
import { realpath, rm } from "node:fs/promises";
import { connect, createServer, type Server } from "node:net";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { fingerprint } from "../replays/fingerprint.ts";
import { codeOf } from "./system-errors.ts";

/**
 * Locks a folder among the processes of this computer. The lock is a local socket, which the
 * system closes however its process ends. A lock file would outlive `kill -9`.
 * @returns A function that unlocks it, or null if another process has it.
 */
export async function lockFolder(folder: string): Promise<(() => void) | null> {
  const address = socketFor(`snakeyard-${fingerprint(await realpath(folder))}`);
  let server = await listenAt(address);
  if (!server && (await isStaleSocket(address))) {
    await rm(address, { force: true });
    server = await listenAt(address);
  }
  return server && ((): void => void server.close());
}

function socketFor(name: string): string {
  if (process.platform === "win32") return `\\\\.\\pipe\\${name}`;
  return process.platform === "linux" ? `\0${name}` : join(tmpdir(), name);
}

async function listenAt(address: string): Promise<Server | null> {
  const server = createServer((socket) => socket.destroy()).unref();
  try {
    await once(server.listen(address), "listening");
    return server;
  } catch (error) {
    if (codeOf(error) === "EADDRINUSE") return null;
    throw error;
  }
}

/** Where a socket is a file, the file stays behind, with nobody listening. */
async function isStaleSocket(address: string): Promise<boolean> {
  if (!address.startsWith(tmpdir())) return false;
  const probe = connect(address);
  try {
    await once(probe, "connect");
    return false;
  } catch (error) {
    return codeOf(error) === "ECONNREFUSED";
  } finally {
    probe.destroy();
  }
}
