/** Keep-alive connections to Battlesnake servers. Each reconnects by itself. */
import type { Dispatcher } from "undici";

export interface HttpRequest {
  readonly method: "GET" | "POST";
  readonly path: string;
  readonly headers: Readonly<Record<string, string>>;
  readonly body?: string;
  /** Whether the connection is closed afterwards. */
  readonly reset?: boolean;
}

/** What undici calls, as far as it is needed. */
export interface ResponseHandler extends Dispatcher.DispatchHandler {
  onRequestStart(request: { abort: (error: Error) => void }): void;
  onResponseStart(request: unknown, status: number): void;
  onResponseData(request: unknown, chunk: Buffer): void;
  onResponseEnd(): void;
  onResponseError(request: unknown, error: Error): void;
}

export interface HttpConnection {
  /** @returns Whether it goes over a socket that was open already. */
  send(request: HttpRequest, handler: ResponseHandler): boolean;
}

/** One timer of the caller's covers the whole request. */
const NO_TIMERS = { headersTimeout: 0, bodyTimeout: 0 };

/**
 * Undici takes a third less work for a request than Node's own client. Its `request`, which makes a
 * stream for each response, plays about 15% fewer turns a second than `dispatch`.
 */
export async function strictConnection(origin: string): Promise<HttpConnection> {
  const client = new (await import("undici")).Client(origin, NO_TIMERS);
  return {
    send(request, handler) {
      const { connected } = client.stats;
      client.dispatch(request, handler);
      return connected;
    },
  };
}

/** Takes lines that end in a bare LF, as the official runner does. Undici has no such setting. */
export async function lenientConnection(origin: string): Promise<HttpConnection> {
  const http = await (origin.startsWith("https:") ? import("node:https") : import("node:http"));
  const agent = new http.Agent({ keepAlive: true, maxSockets: 1 });
  return {
    send({ method, path, headers, body, reset }, handler) {
      // The option is insecure for a proxy, which must agree with others on where a message ends.
      const options = { method, path, headers, agent: reset ? false : agent };
      const request = http.request(origin, { ...options, insecureHTTPParser: true });
      const fail = (error: Error): void => handler.onResponseError(request, error);
      request.on("error", fail).on("response", (response) => {
        handler.onResponseStart(request, response.statusCode ?? 0);
        response.on("data", (chunk: Buffer) => handler.onResponseData(request, chunk));
        response.on("error", fail).on("end", () => handler.onResponseEnd());
      });
      handler.onRequestStart({ abort: (error) => request.destroy(error) });
      request.end(body);
      return request.reusedSocket;
    },
  };
}
