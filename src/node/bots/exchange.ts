/** One request to a Battlesnake server. */
import { unescape } from "node:querystring";
import type { Client, Dispatcher } from "undici";
import { messageOf } from "../../engine/input-error.ts";
import { sizeInWords } from "../read-file.ts";
import { codeOf } from "../system-errors.ts";
import { lateFault } from "./bot.ts";

const MAX_ANSWER_BYTES = 64 * 1024;
const OK = 200;
/** One timer of ours covers the whole exchange. */
const NO_TIMERS = { headersTimeout: 0, bodyTimeout: 0 };
const CUT_OFF = "It closed the connection before its answer was complete.";

const TROUBLES: Record<string, string> = {
  ECONNREFUSED: "Nothing is listening there.",
  ECONNRESET: CUT_OFF,
  UND_ERR_SOCKET: CUT_OFF,
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT_OFF,
  ENOTFOUND: "There is no host of that name.",
};

export class LateError extends Error {}

/**
 * The kept connections that are free, by origin. Undici's own pool would open a second while the
 * first is settling, which a server that takes one connection at a time never answers.
 */
const idle = new Map<string, Client[]>();

/**
 * Posts the body, or with none makes a GET.
 * @returns The text of an answer with status 200.
 * @throws An `Error` that says what came instead: a `LateError` if nothing came in time.
 */
export async function exchange(url: URL, timeoutMs: number, body?: string): Promise<string> {
  const { origin } = url;
  const free = idle.get(origin) ?? [];
  idle.set(origin, free);
  const client = free.pop() ?? new (await import("undici")).Client(origin, NO_TIMERS);
  const headers = ["User-Agent", "Snakeyard"];
  if (body !== undefined) headers.push("Content-Type", "application/json");
  if (url.username + url.password !== "") headers.push("Authorization", basicCredentials(url));
  const path = url.pathname + url.search;
  // A GET comes once, and from another thread than the games, so its connection is not kept.
  const request =
    body === undefined
      ? { method: "GET", path, headers, reset: true }
      : { method: "POST", path, headers, body };
  try {
    return await new Promise((resolve, reject) => {
      client.dispatch(request, new Reception(timeoutMs, resolve, reject));
    });
  } finally {
    free.push(client);
  }
}

function basicCredentials({ username, password }: URL): string {
  return `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}`;
}

/** Takes in one answer, within its limits of time and size. */
class Reception implements Dispatcher.DispatchHandler {
  private readonly resolve: (text: string) => void;
  private readonly reject: (error: Error) => void;
  private readonly timer: NodeJS.Timeout;
  private readonly chunks: Buffer[] = [];
  private request: Dispatcher.DispatchController | undefined;
  private outcome: string | Error | undefined;
  private status = 0;
  private bytes = 0;

  constructor(timeoutMs: number, resolve: (text: string) => void, reject: (error: Error) => void) {
    this.resolve = resolve;
    this.reject = reject;
    // Timers come before input, so an answer that was in time may still lie unread.
    this.timer = setTimeout(() => {
      setImmediate(() => this.abandon(new LateError(lateFault(timeoutMs))));
    }, timeoutMs);
  }

  onRequestStart(request: Dispatcher.DispatchController): void {
    this.request = request;
    if (this.outcome instanceof Error) request.abort(this.outcome);
  }

  onResponseStart(_request: unknown, status: number): void {
    this.status = status;
  }

  onResponseData(_request: unknown, chunk: Buffer): void {
    this.bytes += chunk.length;
    if (this.bytes <= MAX_ANSWER_BYTES) this.chunks.push(chunk);
    else this.abandon(new Error(`Its answer is larger than ${sizeInWords(MAX_ANSWER_BYTES)}.`));
  }

  onResponseEnd(): void {
    if (this.status === OK) this.settle(Buffer.concat(this.chunks).toString());
    else this.settle(new Error(`It answered with status ${this.status}.`));
  }

  onResponseError(_request: unknown, error: Error): void {
    this.settle(new Error(troubleOf(error)));
  }

  private abandon(error: Error): void {
    if (this.outcome !== undefined) return;
    this.settle(error);
    this.request?.abort(error);
  }

  private settle(outcome: string | Error): void {
    if (this.outcome !== undefined) return;
    this.outcome = outcome;
    clearTimeout(this.timer);
    if (typeof outcome === "string") this.resolve(outcome);
    else this.reject(outcome);
  }
}

function troubleOf(error: Error): string {
  const code = codeOf(error) ?? "";
  return TROUBLES[code] ?? `The request failed: ${messageOf(error).trim() || code}.`;
}
