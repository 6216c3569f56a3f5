/** The server that sent this page, if `snakeyard` did. On a static host there is none. */
import { isRecord } from "../../engine/schema.ts";
import { SERVER_INFO_META, type ServerInfo } from "../../protocol/server-info.ts";

const PATIENCE_MS = 30_000;

const meta = document.querySelector<HTMLMetaElement>(`meta[name=${SERVER_INFO_META}]`);

export const isServed = meta !== null;

/** Null too under `snakeyard view`, which keeps no scores. */
export const server = meta && (JSON.parse(meta.content) as ServerInfo | null);

/** An answer that asking again would not change. */
export class Refusal extends Error {}

/** @throws A `Refusal`, or any other error where it is worth trying again. */
export async function askServer(path: string, body?: unknown): Promise<unknown> {
  const post = {
    method: "POST",
    headers: { "content-type": "application/json" },
    body: JSON.stringify(body),
  };
  const signal = AbortSignal.timeout(PATIENCE_MS);
  const response = await fetch(path, { signal, ...(body !== undefined && post) });
  if (response.ok) return response.json();

  const answer: unknown = await response.json().catch(() => null);
  const message = isRecord(answer) ? String(answer.error) : `It answered ${response.status}.`;
  const mayPass = response.status === 429 || response.status >= 500;
  throw mayPass ? new Error(message) : new Refusal(message);
}
