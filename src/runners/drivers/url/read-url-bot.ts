import { unescape } from "node:querystring";
import { readSnakeInfo } from "../../../battlesnake/responses.ts";
import { botName } from "../../../sandbox/bot-name.ts";
import { InputError, messageOf } from "../../../util/errors.ts";
import { quote } from "../../../util/text.ts";
import type { UrlBot } from "../../bot-spec.ts";
import { START_UP_MS } from "../time-limits.ts";
import { httpRequest, lenientOrigins, TimeoutError } from "./http-request.ts";

export function isUrl(argument: string): boolean {
  return /^https?:\/\//i.test(argument);
}

/** What follows `#`, which is not sent to the server. Else its host and path, and never a password. */
export function nameOfUrl(argument: string): string {
  const url = URL.parse(argument);
  if (!url) return botName("");
  const chosen = unescape(url.hash.slice(1)).trim();
  return botName("", chosen || url.host + url.pathname.replace(/\/+$/, ""));
}

/** The address of `start`, `move` or `end`. The URL's query stays. */
export function endpointOf(base: string, name: string): URL {
  const url = new URL(base);
  url.pathname = `${url.pathname.replace(/\/+$/, "")}/${name}`;
  return url;
}

/**
 * Fetches a server's customizations, which also shows that it is up.
 * @throws An `InputError` with the URL, if no Battlesnake answers there.
 */
export async function readUrlBot(argument: string, timeoutMs: number): Promise<UrlBot> {
  const url = isUrl(argument) ? URL.parse(argument) : null;
  if (!url) throw new InputError(`${quote(argument)} is not a URL such as http://localhost:8000.`);
  try {
    const customizations = readSnakeInfo(await fetchSnakeInfo(url, timeoutMs + START_UP_MS));
    const [name, isLenient] = [nameOfUrl(argument), lenientOrigins.has(url.origin)];
    return { kind: "url", url: url.href, name, customizations, isLenient, timeoutMs };
  } catch (error) {
    const shown = url.password === "" ? argument : url.origin + url.pathname;
    throw new InputError(`Can't use the Battlesnake server at ${shown}. ${messageOf(error)}`);
  }
}

/** Some frameworks serve `/bot` and not `/bot/`, and some the reverse. */
async function fetchSnakeInfo(url: URL, timeoutMs: number): Promise<string> {
  try {
    return await httpRequest(url, timeoutMs);
  } catch (error) {
    if (url.pathname === "/" || error instanceof TimeoutError) throw error;
    const other = new URL(url);
    other.pathname = url.pathname.endsWith("/") ? url.pathname.slice(0, -1) : `${url.pathname}/`;
    return httpRequest(other, timeoutMs);
  }
}
