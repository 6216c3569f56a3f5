/** The organiser's token, and the requests that need it. */
import { batch, computed, signal } from "@preact/signals";
import pLimit from "p-limit";
import * as v from "valibot";
import {
  ORGANISER_PATH,
  type OrganiserOverview,
} from "../../../../protocol/competition/organiser.ts";
import type { CompetitionState } from "../../../../protocol/competition/public.ts";
import { fetchFromServer } from "../../../lib/api/server.ts";
import { download } from "../../../lib/browser/files.ts";
import { notify } from "../../../lib/browser/notices.ts";
import { COMPETITION_PREFIX, preference } from "../../../lib/db/preference.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { isRefusal, requestHost, retryUntilAnswered } from "../shared/host-api.ts";
import { competition } from "../shared/live-competition.ts";

const POLL_MS = 2000;

/** What the host has told the organiser. Every tab of the page is given it. */
export interface PanelProps {
  competition: CompetitionState;
  overview: OrganiserOverview;
}

export const overview = signal<OrganiserOverview | null>(null);
/** Why the overview is out of date, if it is. */
export const overviewError = signal<string | null>(null);
export const isLockedOut = signal(false);

const token = preference(`${COMPETITION_PREFIX}organiser`, v.string(), "");
let asked = 0;
let answered = 0;

/** A link that was cut short or altered must not replace a token that works. */
export async function tryToken(given: string): Promise<void> {
  // A link that was copied badly may hold characters that no header can.
  const tried = encodeURIComponent(given);
  try {
    await retryUntilAnswered(() =>
      requestHost("GET", `${ORGANISER_PATH}/overview`, { token: tried }),
    );
    token.value = tried;
    isLockedOut.value = false;
  } catch {
    notify("That organiser link does not work. It may have been cut short.");
  }
}

/** For a computer that others use too. The link itself stays valid. */
export function forgetToken(): void {
  token.value = "";
  isLockedOut.value = true;
}

export function read<Answer>(path: string): Promise<Answer> {
  return requestHost("GET", ORGANISER_PATH + path, { token: token.peek() });
}

/** Sends a change once, and never again by itself. It ends when the overview shows what came of it. */
export async function sendChange<Answer>(
  method: "POST" | "PATCH" | "DELETE",
  path: string,
  body?: unknown,
  timeoutMs?: number,
): Promise<Answer> {
  const answer = await requestHost<Answer>(method, ORGANISER_PATH + path, {
    token: token.peek(),
    body,
    timeoutMs,
  });
  await refreshOverview();
  return answer;
}

/** A plain link could not carry the token. */
export async function saveFile(path: string, name: string): Promise<void> {
  const response = await fetchFromServer("GET", ORGANISER_PATH + path, { token: token.peek() });
  download(name, await response.blob());
}

/** As text, which changes only when a count does. */
const gamesInStandings = computed(() =>
  competition.value?.standings.map(({ games }) => games).join(),
);

/**
 * The standings are pushed, so the overview is fetched when they move, or its counts would lag.
 * @returns A function that stops it.
 */
export function followOverview(): () => void {
  const inOrder = pLimit(1);
  const refresh = (): void => {
    if (!isLockedOut.peek() && inOrder.pendingCount === 0) void inOrder(refreshOverview);
  };
  if (token.peek() === "") isLockedOut.value = true;
  const unsubscribe = gamesInStandings.subscribe(refresh);
  const timer = setInterval(refresh, POLL_MS);
  return () => {
    unsubscribe();
    clearInterval(timer);
  };
}

export async function refreshOverview(): Promise<void> {
  const turn = ++asked;
  try {
    const fresh = await read<OrganiserOverview>("/overview");
    // A slow answer must not undo a later one.
    if (turn < answered) return;
    answered = turn;
    batch(() => {
      overview.value = fresh;
      overviewError.value = null;
    });
  } catch (error) {
    if (isRefusal(error, "unauthorised")) isLockedOut.value = true;
    else overviewError.value = describeRequestError(error);
  }
}
