/** The event as everyone sees it, kept fresh over a WebSocket. */
import { batch, signal } from "@preact/signals";
import { LIVE_PATH, type Room } from "../../protocol/competition/room.ts";
import { retryDelayMs } from "./api.ts";

/** The host speaks every 15 seconds. A connection that Wi-Fi has dropped just falls silent. */
const LONGEST_SILENCE_MS = 35_000;
const LONGEST_OPENING_MS = 10_000;

/** Null until the host has been heard. While the connection is down, it is the last that came. */
export const room = signal<Room | null>(null);
export const isConnected = signal(false);

let hostIsAheadMs = 0;
let isFollowing = false;

/** The host's clock, in milliseconds since 1970. This computer's may be wrong. */
export function hostNow(): number {
  return Date.now() + hostIsAheadMs;
}

/** Starts following the room, for as long as the page is open. Calling it again does nothing. */
export function followRoom(): void {
  if (!isFollowing) connect(0);
  isFollowing = true;
}

function connect(earlierFailures: number): void {
  const socket = new WebSocket(`${location.origin.replace(/^http/, "ws")}${LIVE_PATH}`);
  let failures = earlierFailures;
  let watchdog = setTimeout(startOver, LONGEST_OPENING_MS);

  function startOver(): void {
    clearTimeout(watchdog);
    // Closing a dead connection can take minutes, so nothing waits for it.
    socket.onclose = socket.onmessage = null;
    socket.close();
    isConnected.value = false;
    setTimeout(() => connect(failures + 1), retryDelayMs(failures));
  }

  socket.onclose = startOver;
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    failures = 0;
    clearTimeout(watchdog);
    watchdog = setTimeout(startOver, LONGEST_SILENCE_MS);
    const heard = JSON.parse(data) as Room;
    hostIsAheadMs = Date.parse(heard.now) - Date.now();
    batch(() => {
      room.value = heard;
      isConnected.value = true;
    });
  };
}
