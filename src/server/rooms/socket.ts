/** One page's WebSocket: its greeting, its limits, and whether it is still there. */
import type { WebSocket } from "@fastify/websocket";
import * as v from "valibot";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import {
  CLOSE_CODES,
  type PageMessage,
  pageMessageSchema,
  TRY_AGAIN_LATER,
} from "../../protocol/rooms/messages.ts";
import type { Member, Peer } from "./members.ts";
import { RoomError } from "./room-error.ts";
import type { Room } from "./room.ts";

/** A socket with more unsent than the largest game is dead, or does better to reconnect. */
const MAX_UNSENT_BYTES = 8 * 1024 * 1024;
/** A socket that has not greeted, or has not answered a ping, by the next of these is dropped. */
const HEARTBEAT_MS = 5000;
/** The whole game is sent in answer, so it counts for so many messages. */
const RESYNC_COST = ROOM_LIMITS.messagesPerSecond / 2;
/** A stalled connection delivers several seconds' messages at once. */
const BURST_MESSAGES = 2 * ROOM_LIMITS.messagesPerSecond;

/** @param findRoom Rejects if there is none, or if it is not to be told. */
export function serveSocket(
  socket: Pick<
    WebSocket,
    "on" | "send" | "ping" | "close" | "terminate" | "bufferedAmount" | "readyState" | "OPEN"
  >,
  findRoom: (token?: string) => Promise<[Room, Member | null]>,
): void {
  const peer: Peer = {
    send: (json) =>
      socket.bufferedAmount > MAX_UNSENT_BYTES ? socket.terminate() : socket.send(json),
    close: (reason) => socket.close(CLOSE_CODES[reason], reason),
  };
  let room: Room | undefined;
  let hasGreeted = false;
  const isWithinRate = tokenBucket();

  async function greet(token?: string): Promise<void> {
    const [found, member] = await findRoom(token);
    if (token !== undefined && !member) {
      peer.close("noMember");
      return;
    }
    if (socket.readyState === socket.OPEN) (room = found).connect(peer, member);
  }

  socket.on("message", (data: Buffer) => {
    const message = parse(data.toString());
    if (socket.readyState !== socket.OPEN) return;
    if (!message) {
      peer.close("badMessage");
      return;
    }
    if (!isWithinRate(message.type === "resync" ? RESYNC_COST : 1)) {
      socket.close(TRY_AGAIN_LATER, "Too many messages.");
      return;
    }
    if (message.type !== "hello") return room?.receive(peer, message);
    if (hasGreeted) {
      peer.close("badMessage");
      return;
    }
    hasGreeted = true;
    greet(message.token).catch((error: unknown) =>
      error instanceof RoomError
        ? peer.close("noRoom")
        : socket.close(TRY_AGAIN_LATER, "Too many wrong codes."),
    );
  });

  // A browser answers these pings even while it holds a hidden page's timers back.
  let isAnswered = true;
  socket.on("pong", () => (isAnswered = true));
  const heartbeat = setInterval(() => {
    if (!isAnswered || !hasGreeted) {
      socket.terminate();
      return;
    }
    isAnswered = false;
    socket.ping();
  }, HEARTBEAT_MS).unref();
  socket.on("close", () => {
    clearInterval(heartbeat);
    room?.disconnect(peer);
  });
}

function parse(json: string): PageMessage | null {
  try {
    return v.parse(pageMessageSchema, JSON.parse(json));
  } catch {
    return null;
  }
}

function tokenBucket(): (cost: number) => boolean {
  let [tokens, filledAt] = [BURST_MESSAGES, performance.now()];
  return (cost) => {
    const nowMs = performance.now();
    const gained = ((nowMs - filledAt) / 1000) * ROOM_LIMITS.messagesPerSecond;
    [tokens, filledAt] = [Math.min(BURST_MESSAGES, tokens + gained) - cost, nowMs];
    return tokens >= 0;
  };
}
