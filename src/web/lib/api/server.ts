/** The server that sent this page, if `snakeyard` did. On a static host there is none. */
import { SERVER_INFO_META, type ServerInfo } from "../../../protocol/server-info.ts";
import { isRecord } from "../../../util/schema.ts";

const TIMEOUT_MS = 30_000;

const meta = document.querySelector<HTMLMetaElement>(`meta[name=${SERVER_INFO_META}]`);

export const isServed = meta !== null;

/** Null too under `snakeyard view`, which keeps no scores. */
export const server = meta && (JSON.parse(meta.content) as ServerInfo | null);

export const hostsCompetition = server?.hostsEvent === true;

/** A 4xx response, which a retry would not change. */
export class RequestRefusedError extends Error {
  readonly status: number;
  readonly body: unknown;

  constructor(message: string, status: number, body: unknown) {
    super(message);
    this.status = status;
    this.body = body;
  }
}

export interface RequestParts {
  token?: string;
  body?: unknown;
  timeoutMs?: number;
}

/** @throws A `RequestRefusedError`, or any other error where it is worth trying again. */
export async function fetchFromServer(
  method: string,
  path: string,
  { token, body, timeoutMs = TIMEOUT_MS }: RequestParts,
): Promise<Response> {
  const headers = {
    ...(token !== undefined && { authorization: `Bearer ${token}` }),
    ...(body !== undefined && { "content-type": "application/json" }),
  };
  const signal = AbortSignal.timeout(timeoutMs);
  const response = await fetch(path, { method, headers, signal, body: JSON.stringify(body) });
  if (response.ok) return response;

  const { status } = response;
  const answer: unknown = await response.json().catch(() => null);
  const message = isRecord(answer) ? String(answer.error) : `It answered ${status}.`;
  throw status === 429 || status >= 500
    ? new Error(message)
    : new RequestRefusedError(message, status, answer);
}

/** Posts the body, if there is one. It throws as `fetchFromServer` does. */
export async function requestJson(path: string, body?: unknown): Promise<unknown> {
  return (await fetchFromServer(body === undefined ? "GET" : "POST", path, { body })).json();
}
