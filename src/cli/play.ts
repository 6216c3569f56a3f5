import type { Command } from "commander";
import envPaths from "env-paths";
import { isIP } from "node:net";
import { resolve } from "node:path";
import { InputError, quote } from "../engine/input-error.ts";
import { check, wholeNumber } from "../engine/schema.ts";
import { openInBrowser } from "./browser.ts";
import { printJson, printLine, printNote } from "./output.ts";
import { qrCodeOf } from "./qr-code.ts";

/** SNAK on a telephone's keys. It is fixed, because a browser's data belongs to an address. */
const DEFAULT_PORT = 7625;
const MAX_PORT = 65_535;

/** The last label has a letter, which keeps out mistyped addresses such as 192.168.1. */
const HOST_NAME = /^([a-z\d-]+\.)*[a-z][a-z\d-]*$/;

interface PlayFlags {
  port: number;
  bind: string;
  data: string;
  publicUrl?: string;
  open: boolean;
  json?: true;
}

export function addPlayCommand(program: Command): void {
  const usualFolder = envPaths("snakeyard", { suffix: "" }).data;
  program
    .command("play")
    .description("serve the game and open it in a browser (the default command)")
    .option("--port <n>", "the port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option(
      "--bind <address>",
      "the address to listen on; 0.0.0.0 lets other devices in",
      parseAddress,
      "127.0.0.1",
    )
    .option("--data <dir>", "the folder for scores and replays", parseFolder, usualFolder)
    .option("--public-url <url>", "the address that shared links lead to", parsePublicUrl)
    .option("--no-open", "do not open a browser")
    .option("--json", "print the address as a line of JSON")
    .action(play);
}

async function play({ data, open, json, ...where }: PlayFlags): Promise<void> {
  const { serve } = await import("../server/serve.ts");
  const served = await serve({ ...where, dataFolder: data, warn: printNote });
  const { url } = served;
  // Before the address is out, as whoever reads it may stop us at once.
  if (served.by === "us") stopOnSignal(served.close);

  if (json) printJson({ url });
  else printLine(`Snakeyard is at ${url}`);

  if (served.by !== "us") {
    printNote(
      "It was running already, with its own --bind and --data. For a second one, add --port.",
    );
  } else if (!json) {
    for (const other of served.networkUrls) printLine(`On your network: ${other}`);
    const [forPhones] = served.networkUrls;
    if (forPhones) process.stdout.write(qrCodeOf(forPhones, process.stdout.isTTY));
    printNote(`Scores are kept in ${data}\nPress Ctrl+C to stop.`);
  }
  if (open) await openInBrowser(url);
}

export function stopOnSignal(close: () => Promise<void>): void {
  let closing: Promise<void> | undefined;
  // Ctrl+C can come twice: from the terminal, and passed on by npm.
  const stop = (): void => void (closing ??= close().then(() => process.exit()));
  process.on("SIGINT", stop).on("SIGTERM", stop);
}

export function parsePort(text: string): number {
  return check(wholeNumber(0, MAX_PORT), /^\d+$/.test(text) ? Number(text) : text, "--port");
}

export function parseAddress(text: string): string {
  const address = text.toLowerCase().replace(/^\[(.*)\]$/, "$1");
  if (isIP(address) || HOST_NAME.test(address)) return address;
  throw new InputError(
    `--bind must be an address such as 127.0.0.1 or 0.0.0.0, not ${quote(text)}.`,
  );
}

export function parsePublicUrl(text: string): string {
  const url = URL.canParse(text) ? new URL(text) : null;
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  throw new InputError(`--public-url must start with https:// or http://, not ${quote(text)}.`);
}

function parseFolder(text: string): string {
  if (text === "") throw new InputError("--data must name a folder.");
  return resolve(text);
}
