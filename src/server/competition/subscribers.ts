/** The WebSockets that receive the live state, and the bandwidth that a broadcast takes. */
import { deflateRawSync } from "node:zlib";
import type { WebSocket } from "ws";
import { TRY_AGAIN_LATER } from "../../protocol/rooms/messages.ts";
import { DEFLATE } from "../deflate.ts";

const MAX_SUBSCRIBERS = 2000;
/** A socket with this much unsent is dead, or does better to reconnect. */
const MAX_UNSENT_BYTES = 1024 * 1024;
/** For all subscribers together: 4 Mbit/s, so as not to saturate a classroom's Wi-Fi. */
const BYTES_PER_MS = 500;

export type Subscriber = Pick<
  WebSocket,
  "send" | "close" | "terminate" | "bufferedAmount" | "extensions"
> & {
  on(event: "close", listener: () => void): unknown;
};

export class Subscribers {
  private readonly sockets = new Set<Subscriber>();

  /** False if there are too many, and it has been turned away. */
  add(socket: Subscriber): boolean {
    if (this.sockets.size >= MAX_SUBSCRIBERS) {
      socket.close(TRY_AGAIN_LATER);
      return false;
    }
    this.sockets.add(socket);
    socket.on("close", () => this.sockets.delete(socket));
    return true;
  }

  /** @returns How long to wait before the next, to stay within the bandwidth limit. */
  send(text: string): number {
    const message = Buffer.from(text);
    const deflatedBytes = deflateRawSync(message, DEFLATE).length;
    let bytes = 0;
    for (const socket of this.sockets) {
      if (socket.bufferedAmount > MAX_UNSENT_BYTES) socket.terminate();
      else socket.send(message, { binary: false });
      bytes += socket.extensions.includes("permessage-deflate") ? deflatedBytes : message.length;
    }
    return bytes / BYTES_PER_MS;
  }

  dropAll(): void {
    for (const socket of this.sockets) socket.terminate();
  }
}
