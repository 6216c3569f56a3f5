/** A page's connection to a room, as signals. */
import { batch, signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import type { PredictedGame } from "../../../netcode/predicted-game.ts";
import { PING_INTERVAL_MS, RoomClient } from "../../../netcode/room-client.ts";
import {
  CLOSE_CODES,
  type CloseReason,
  type ServerMessage,
} from "../../../protocol/rooms/messages.ts";
import { ROOMS_PATH, type RoomTicket } from "../../../protocol/rooms/routes.ts";
import type { RoomState } from "../../../protocol/rooms/state.ts";
import { fetchFromServer, server } from "../../lib/api/server.ts";

/** A connection that Wi-Fi drops gives no close event, so so many pings without an answer end it. */
const MAX_UNANSWERED_PINGS = 8;

export class RoomConnection {
  readonly code: string;
  readonly ticket: RoomTicket | null;
  readonly client: RoomClient;
  /** Null until the first has come. While the connection is down, it is the last that came. */
  readonly state = signal<RoomState | null>(null);
  readonly game = signal<PredictedGame | null>(null);
  /** `lost` while it tries to get the connection back. */
  readonly status = signal<"connecting" | "open" | "lost">("connecting");
  /** Why it has stopped trying, if it has. */
  readonly ending = signal<CloseReason | "outdated" | null>(null);
  private readonly socket: ReconnectingWebSocket;
  private readonly closed = new AbortController();
  private unansweredPings = 0;

  /** @param ticket Without one, it only watches. */
  constructor(code: string, ticket: RoomTicket | null) {
    this.code = code;
    this.ticket = ticket;
    const url = `${location.origin.replace(/^http/, "ws")}${ROOMS_PATH}/${encodeURIComponent(code)}/socket`;
    const socket = (this.socket = new ReconnectingWebSocket(url, null, {
      // With jitter, so that a whole room does not come back at once.
      minReconnectionDelay: 200 + 300 * Math.random(),
      maxReconnectionDelay: 3000,
      reconnectionDelayGrowFactor: 1.5,
      connectionTimeout: 5000,
      // The client sends again whatever still matters.
      maxEnqueuedMessages: 0,
    }));
    this.client = new RoomClient(
      (message) => socket.send(JSON.stringify(message)),
      () => performance.now(),
    );
    socket.onopen = () => {
      this.unansweredPings = 0;
      this.client.greet(ticket?.token);
    };
    socket.onmessage = ({ data }: MessageEvent<string>) =>
      this.receive(JSON.parse(data) as ServerMessage);
    socket.onclose = ({ code: closeCode }) => {
      const reason = (Object.keys(CLOSE_CODES) as CloseReason[]).find(
        (one) => CLOSE_CODES[one] === closeCode,
      );
      if (reason) this.end(reason);
      else this.status.value = "lost";
    };

    const { signal: closed } = this.closed;
    const timer = setInterval(() => this.ping(), PING_INTERVAL_MS);
    closed.addEventListener("abort", () => clearInterval(timer));
    document.addEventListener("visibilitychange", () => this.ping(), { signal: closed });
  }

  get isMaker(): boolean {
    const { member } = this.client;
    return member !== null && this.state.value?.maker === member;
  }

  /** One of the room's routes, such as "/game". It throws as `fetchFromServer` does. */
  async request<Answer>(method: string, path: string, body?: unknown): Promise<Answer> {
    const parts = { token: this.ticket?.token, body };
    return (
      await fetchFromServer(method, `${ROOMS_PATH}/${this.code}${path}`, parts)
    ).json() as Promise<Answer>;
  }

  close(): void {
    this.closed.abort();
    this.socket.onclose = null;
    this.socket.close();
  }

  private ping(): void {
    if (this.socket.readyState !== this.socket.OPEN) return;
    if (++this.unansweredPings > MAX_UNANSWERED_PINGS) this.socket.reconnect();
    else this.client.ping(document.hidden);
  }

  private receive(message: ServerMessage): void {
    const { client } = this;
    this.unansweredPings = 0;
    if (message.type === "welcome" && message.version !== server?.version) {
      this.end("outdated");
      return;
    }
    client.receive(message);
    if (client.isIncompatible) {
      this.end("outdated");
      return;
    }
    batch(() => {
      this.state.value = client.state;
      this.game.value = client.game;
      if (message.type === "state") this.status.value = "open";
    });
  }

  private end(reason: CloseReason | "outdated"): void {
    this.close();
    this.ending.value = reason;
  }
}
