import type { Command } from "commander";
import { isBattlesnakeLog, readLog } from "../../battlesnake/log.ts";
import { startGame } from "../../game/game.ts";
import { readFileAs } from "../../platform/read-file.ts";
import { recordedSetup } from "../../replays/playback.ts";
import { MAX_REPLAY_LENGTH, parseReplay } from "../../replays/read-replay.ts";
import { stopOnSignal } from "../exit.ts";
import { parsePort } from "../flags/server-flags.ts";
import { openInBrowser } from "../open-browser.ts";
import { printJson, printLine, printNote } from "../terminal/output.ts";

interface ViewFlags {
  /** 0, the default, picks a free one. */
  port?: number;
  open: boolean;
  json?: boolean;
}

export function addViewCommand(program: Command): void {
  program
    .command("view")
    .description("open a replay or a Battlesnake log in a browser")
    .argument("<file>", "a replay, or a log in Battlesnake's format")
    .option("--port <n>", "the port to listen on (default: a free one)", parsePort)
    .option("--no-open", "do not open a browser")
    .option("--json", "print the address as a line of JSON")
    .action(view);
}

async function view(path: string, flags: ViewFlags): Promise<void> {
  await serveForViewing(await readFileAs(path, MAX_REPLAY_LENGTH, "file", checked), flags);
}

/** Refuses here what the browser would refuse there. */
function checked(text: string): string {
  if (isBattlesnakeLog(text)) readLog(text);
  else startGame(recordedSetup(parseReplay(text)));
  return text;
}

/** Serves a replay or a log until Ctrl+C, and says where. */
export async function serveForViewing(
  text: string,
  { port = 0, open, json }: ViewFlags,
): Promise<void> {
  const { serveViewer } = await import("../../server/serve-viewer.ts");
  const { url, close } = await serveViewer(text, port, printNote);
  // Before the address is out, as whoever reads it may stop us at once.
  stopOnSignal(close);

  if (json) {
    printJson({ url });
  } else {
    printLine(`The game is at ${url}`);
    printNote("Press Ctrl+C to stop.");
  }
  if (open) await openInBrowser(url);
}
