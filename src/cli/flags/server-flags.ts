/** The flags of the commands that listen on a port. */
import { isIP } from "node:net";
import { resolve } from "node:path";
import type { Command } from "commander";
import envPaths from "env-paths";
import { InputError } from "../../util/errors.ts";
import { check, wholeNumber } from "../../util/schema.ts";
import { quote } from "../../util/text.ts";

/** SNAK on a telephone's keys. It is fixed, because a browser's data belongs to an address. */
const DEFAULT_PORT = 7625;
const MAX_PORT = 65_535;

/** The last label has a letter, which keeps out mistyped addresses such as 192.168.1. */
const HOST_NAME = /^([a-z\d-]+\.)*[a-z][a-z\d-]*$/;

export interface ServerFlags {
  port: number;
  bind: string;
  data: string;
  publicUrl?: string;
  open: boolean;
  json?: true;
}

export function addServerFlags(command: Command, defaultBind: string): Command {
  const defaultFolder = envPaths("snakeyard", { suffix: "" }).data;
  return command
    .option("--port <n>", "the port to listen on; 0 picks a free one", parsePort, DEFAULT_PORT)
    .option(
      "--bind <address>",
      "the address to listen on; 0.0.0.0 lets other devices in",
      parseAddress,
      defaultBind,
    )
    .option("--data <dir>", "the folder for all that is stored", parseFolder, defaultFolder)
    .option("--public-url <url>", "the address that shared links lead to", parsePublicUrl)
    .option("--no-open", "do not open a browser")
    .option("--json", "print the address as a line of JSON");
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
  const url = URL.parse(text);
  if (url && /^https?:$/.test(url.protocol)) return url.origin + url.pathname;
  throw new InputError(`--public-url must start with https:// or http://, not ${quote(text)}.`);
}

function parseFolder(text: string): string {
  if (text === "") throw new InputError("--data must name a folder.");
  return resolve(text);
}
