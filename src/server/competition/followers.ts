/** The pages that follow the room over WebSockets, and how often the network can bear to tell them. */
import { deflateRawSync } from "node:zlib";
import type { WebSocket } from "@fastify/websocket";

const MAX_FOLLOWERS = 2000;
/** A follower with this much unsent has gone, or will do better to connect afresh. */
const MAX_UNSENT_BYTES = 1024 * 1024;
const TRY_AGAIN_LATER = 1013;
/** For all followers together: 4 Mbit/s, which leaves a classroom's Wi-Fi room for the rest. */
const BYTES_PER_MS = 500;

/** zlib keeps its memory for each socket, and these sizes hold that to 32 kB. */
const DEFLATE = { windowBits: 12, memLevel: 5 };

export const SOCKET_OPTIONS = {
  // Followers only listen.
  maxPayload: 128,
  perMessageDeflate: {
    serverMaxWindowBits: DEFLATE.windowBits,
    zlibDeflateOptions: { memLevel: DEFLATE.memLevel },
  },
};

export class Followers {
  private readonly sockets = new Set<WebSocket>();

  /** False if there are too many, and it has been turned away. */
  add(socket: WebSocket): boolean {
    if (this.sockets.size >= MAX_FOLLOWERS) {
      socket.close(TRY_AGAIN_LATER);
      return false;
    }
    this.sockets.add(socket.on("close", () => this.sockets.delete(socket)));
    return true;
  }

  /** @returns The milliseconds of the network's allowance that it uses up. */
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
