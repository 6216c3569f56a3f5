/** The competition as everyone sees it, kept fresh over a WebSocket. */
import { batch, signal } from "@preact/signals";
import ReconnectingWebSocket from "partysocket/ws";
import { type CompetitionState, LIVE_PATH } from "../../../../protocol/competition/public.ts";
import { useTick } from "../../../lib/ui/use-tick.ts";
import { backoffRange } from "./host-api.ts";

/** The host sends a heartbeat every 15 seconds. A connection that Wi-Fi drops gives no close event. */
const MAX_SILENCE_MS = 35_000;
const CONNECT_TIMEOUT_MS = 10_000;

/** Null until the host's first message. While the connection is down, it is the last that came. */
export const competition = signal<CompetitionState | null>(null);
export const isConnected = signal(false);

let clockOffsetMs = 0;
let isFollowing = false;

/** The host's clock, in milliseconds since 1970. This computer's may be wrong. */
export function hostNow(): number {
  return Date.now() + clockOffsetMs;
}

/** By the host's clock, and fresh each second. It is null without a deadline. */
export function useTimeLeft(deadline: string | null): number | null {
  useTick(deadline === null ? null : 1000);
  return deadline === null ? null : Date.parse(deadline) - hostNow();
}

/** Starts following it, for as long as the page is open. Calling it again does nothing. */
export function followCompetition(): void {
  if (isFollowing) return;
  isFollowing = true;
  const [minReconnectionDelay, maxReconnectionDelay] = backoffRange();
  const socket = new ReconnectingWebSocket(
    `${location.origin.replace(/^http/, "ws")}${LIVE_PATH}`,
    null,
    {
      minReconnectionDelay,
      maxReconnectionDelay,
      reconnectionDelayGrowFactor: 2,
      connectionTimeout: CONNECT_TIMEOUT_MS,
    },
  );

  let watchdog: ReturnType<typeof setTimeout> | undefined;
  const resetWatchdog = (): void => {
    clearTimeout(watchdog);
    watchdog = setTimeout(() => socket.reconnect(), MAX_SILENCE_MS);
  };
  socket.onopen = resetWatchdog;
  socket.onclose = () => {
    clearTimeout(watchdog);
    isConnected.value = false;
  };
  socket.onmessage = ({ data }: MessageEvent<string>) => {
    resetWatchdog();
    const heard = JSON.parse(data) as CompetitionState;
    clockOffsetMs = Date.parse(heard.now) - Date.now();
    batch(() => {
      competition.value = heard;
      isConnected.value = true;
    });
  };
}
