import type Sqlite from "libsql";
import { InputError, messageOf } from "../../../util/errors.ts";

const RUNTIME =
  "Microsoft's Visual C++ Redistributable for x64, from https://aka.ms/vs/17/release/vc_redist.x64.exe";
const REINSTALL = "delete node_modules in Snakeyard's folder, and run `npm install` there";

/** @throws An `InputError` that says what to install, where its native module can't be loaded. */
export async function loadSqlite(): Promise<typeof Sqlite> {
  try {
    return (await import("libsql")).default;
  } catch (error) {
    throw new InputError(explainMissingSqlite(error, process));
  }
}

export function explainMissingSqlite(
  error: unknown,
  { platform, arch }: Pick<NodeJS.Process, "platform" | "arch">,
): string {
  const start = "An event needs SQLite (the package libsql), which";
  if (platform === "win32" && arch !== "x64") {
    return `${start} has no build for this Node (${arch}). Install the x64 Node from nodejs.org in its place: Windows 11 on Arm runs it too. Install ${RUNTIME}. Then ${REINSTALL}.`;
  }
  const message = messageOf(error);
  if (message.includes("Cannot find")) {
    return `${start} is not installed for ${platform} on ${arch}. To install it, ${REINSTALL}, without --omit=optional.`;
  }
  return platform === "win32"
    ? `${start} needs ${RUNTIME}. Install that, and try again.`
    : `${start} can't be loaded on ${platform} on ${arch}: ${message}`;
}
