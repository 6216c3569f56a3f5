/** One request to a Battlesnake server. */
import { unescape } from "node:querystring";
import { formatBytes } from "../../../platform/read-file.ts";
import { codeOf } from "../../../platform/system-errors.ts";
import { messageOf } from "../../../util/errors.ts";
import { timeoutFault } from "../time-limits.ts";
import {
  type HttpConnection,
  type HttpRequest,
  lenientConnection,
  type ResponseHandler,
  strictConnection,
} from "./http-connections.ts";

const MAX_ANSWER_BYTES = 64 * 1024;
const OK = 200;
const CUT_OFF = "It closed the connection before its answer was complete.";

const ERROR_MESSAGES: Record<string, string> = {
  ECONNREFUSED: "Nothing is listening there.",
  ECONNABORTED: CUT_OFF,
  ECONNRESET: CUT_OFF,
  EPIPE: CUT_OFF,
  UND_ERR_SOCKET: CUT_OFF,
  UND_ERR_RES_CONTENT_LENGTH_MISMATCH: CUT_OFF,
  ENOTFOUND: "There is no host of that name.",
};

export class TimeoutError extends Error {}
/** The connection ended before an answer began. */
class ClosedError extends Error {}
/** The strict parser refused the answer. */
class NotStrictHttpError extends Error {}

/** The origins whose answers need the lenient parser, as far as this thread knows. */
export const lenientOrigins = new Set<string>();

/**
 * The idle keep-alive connections, by origin. Undici's own pool would open a second while the
 * first is finishing, which a server that takes one connection at a time never answers.
 */
const idle = {
  strict: new Map<string, HttpConnection[]>(),
  lenient: new Map<string, HttpConnection[]>(),
};

/**
 * Posts the body, or with none makes a GET.
 * @returns The text of an answer with status 200.
 * @throws An `Error` that says what came instead: a `TimeoutError` if nothing came in time.
 */
export async function httpRequest(url: URL, timeoutMs: number, body?: string): Promise<string> {
  const { origin } = url;
  const request = requestTo(url, body);
  let leftMs = timeoutMs;
  const send = async (connection: HttpConnection, isRetry = false): Promise<string> => {
    const began = performance.now();
    const reader = new ResponseReader(leftMs, timeoutMs);
    const wasOpen = connection.send(request, reader);
    try {
      return await reader.answer;
    } catch (error) {
      leftMs = Math.max(0, leftMs - (performance.now() - began));
      // The server may have closed it before the request arrived. A new one that closes is a fault.
      if (wasOpen && !isRetry && error instanceof ClosedError) return await send(connection, true);
      throw error;
    }
  };
  if (!lenientOrigins.has(origin)) {
    try {
      return await withConnection(idle.strict, origin, strictConnection, send);
    } catch (error) {
      if (!(error instanceof NotStrictHttpError)) throw error;
      lenientOrigins.add(origin);
    }
  }
  return withConnection(idle.lenient, origin, lenientConnection, send);
}

async function withConnection(
  pools: Map<string, HttpConnection[]>,
  origin: string,
  open: (origin: string) => Promise<HttpConnection>,
  use: (connection: HttpConnection) => Promise<string>,
): Promise<string> {
  const free = pools.get(origin) ?? [];
  pools.set(origin, free);
  const connection = free.pop() ?? (await open(origin));
  try {
    return await use(connection);
  } finally {
    free.push(connection);
  }
}

function requestTo(url: URL, body: string | undefined): HttpRequest {
  const headers: Record<string, string> = { "User-Agent": "Snakeyard" };
  if (body !== undefined) headers["Content-Type"] = "application/json";
  if (url.username + url.password !== "") headers.Authorization = basicCredentials(url);
  const path = url.pathname + url.search;
  // A GET comes once, and from another thread than the games, so its connection is not kept.
  return body === undefined
    ? { method: "GET", path, headers, reset: true }
    : { method: "POST", path, headers, body };
}

function basicCredentials({ username, password }: URL): string {
  return `Basic ${Buffer.from(unescape(`${username}:${password}`)).toString("base64")}`;
}

/** Reads one response, within its limits of time and size. */
class ResponseReader implements ResponseHandler {
  readonly answer: Promise<string>;
  private resolve: ((text: string) => void) | undefined;
  private reject: ((error: Error) => void) | undefined;
  private readonly timer: NodeJS.Timeout;
  private readonly chunks: Buffer[] = [];
  private request: { abort: (error: Error) => void } | undefined;
  private result: string | Error | undefined;
  private status = 0;
  private bytes = 0;

  /** @param leftMs What earlier tries have left of `timeoutMs`. */
  constructor(leftMs: number, timeoutMs: number) {
    this.answer = new Promise((resolve, reject) => {
      this.resolve = resolve;
      this.reject = reject;
    });
    // Timers come before input, so an answer that was in time may still lie unread.
    this.timer = setTimeout(() => {
      setImmediate(() => this.abort(new TimeoutError(timeoutFault(timeoutMs))));
    }, leftMs);
  }

  onRequestStart(request: { abort: (error: Error) => void }): void {
    this.request = request;
    if (this.result instanceof Error) request.abort(this.result);
  }

  onResponseStart(_request: unknown, status: number): void {
    this.status = status;
  }

  onResponseData(_request: unknown, chunk: Buffer): void {
    this.bytes += chunk.length;
    if (this.bytes <= MAX_ANSWER_BYTES) this.chunks.push(chunk);
    else this.abort(new Error(`Its answer is larger than ${formatBytes(MAX_ANSWER_BYTES)}.`));
  }

  onResponseEnd(): void {
    if (this.status === OK) this.settle(Buffer.concat(this.chunks).toString());
    else this.settle(new Error(`It answered with status ${this.status}.`));
  }

  onResponseError(_request: unknown, error: Error): void {
    const message = describeError(error);
    if (error.name === "HTTPParserError") this.settle(new NotStrictHttpError(message));
    else if (message === CUT_OFF && this.status === 0) this.settle(new ClosedError(message));
    else this.settle(new Error(message));
  }

  private abort(error: Error): void {
    if (this.result !== undefined) return;
    this.settle(error);
    this.request?.abort(error);
  }

  private settle(result: string | Error): void {
    if (this.result !== undefined) return;
    this.result = result;
    clearTimeout(this.timer);
    if (typeof result === "string") this.resolve?.(result);
    else this.reject?.(result);
  }
}

function describeError(error: Error): string {
  const code = codeOf(error) ?? "";
  return ERROR_MESSAGES[code] ?? `The request failed: ${messageOf(error).trim() || code}.`;
}
