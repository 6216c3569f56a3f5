/** One request to a Battlesnake server. */
import http from "node:http";
import https from "node:https";
import { messageOf } from "../../engine/input-error.ts";
import { sizeInWords } from "../read-file.ts";
import { codeOf } from "../system-errors.ts";
import { lateFault } from "./bot.ts";

const MAX_ANSWER_BYTES = 64 * 1024;
const OK = 200;

const TROUBLES: Record<string, string> = {
  ECONNREFUSED: "Nothing is listening there.",
  ECONNRESET: "It closed the connection before its answer was complete.",
  ENOTFOUND: "There is no host of that name.",
};

export class LateError extends Error {}

/**
 * Posts the body, or with none makes a GET. Node's own agents keep connections alive.
 * @returns The text of an answer with status 200.
 * @throws An `Error` that says what came instead: a `LateError` if nothing came in time.
 */
export function exchange(url: URL, timeoutMs: number, body?: string): Promise<string> {
  return new Promise((resolve, reject) => {
    const request = (url.protocol === "https:" ? https : http).request(url, {
      method: body === undefined ? "GET" : "POST",
      headers: {
        "User-Agent": "Snakeyard",
        ...(body !== undefined && { "Content-Type": "application/json" }),
      },
    });
    let isSettled = false;
    const settle = (outcome: string | Error): void => {
      if (isSettled) return;
      isSettled = true;
      clearTimeout(timer);
      if (typeof outcome === "string") resolve(outcome);
      else reject(outcome);
    };
    const abandon = (error: Error): void => {
      if (!isSettled) request.destroy();
      settle(error);
    };
    const breakOff = (error: Error): void => abandon(new Error(troubleOf(error)));
    // Timers come before input, so an answer that was in time may still lie unread.
    const timer = setTimeout(() => {
      setImmediate(abandon, new LateError(lateFault(timeoutMs)));
    }, timeoutMs);

    request.on("error", breakOff).on("response", (response) => {
      const chunks: Buffer[] = [];
      let bytes = 0;
      response.on("error", breakOff).on("data", (chunk: Buffer) => {
        bytes += chunk.length;
        if (bytes <= MAX_ANSWER_BYTES) chunks.push(chunk);
        else abandon(new Error(`Its answer is larger than ${sizeInWords(MAX_ANSWER_BYTES)}.`));
      });
      response.on("end", () => {
        const { statusCode = 0 } = response;
        if (statusCode === OK) settle(Buffer.concat(chunks).toString());
        else settle(new Error(`It answered with status ${statusCode}.`));
      });
    });
    request.end(body);
  });
}

function troubleOf(error: Error): string {
  const code = codeOf(error) ?? "";
  return TROUBLES[code] ?? `The request failed: ${messageOf(error).trim() || code}.`;
}
