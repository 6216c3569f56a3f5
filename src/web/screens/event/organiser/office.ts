/** The organiser's key, and what the host tells only them. */
import { batch, signal } from "@preact/signals";
import { ORGANISER_PATH, type Overview } from "../../../../protocol/event/organiser.ts";
import { askHost, Refusal, troubleOf } from "../../../event/api.ts";
import { download } from "../../../sharing/files.ts";
import { fetchFromServer } from "../../../storage/server.ts";
import { reportStorageTrouble } from "../../../storage/trouble.ts";

/** Not a preference, as those go into every export of this browser's data. */
const STORED_TOKEN = "snakeyard-organiser";
const POLL_MS = 2000;

export const overview = signal<Overview | null>(null);
/** Why the overview is out of date, if it is. */
export const outage = signal<string | null>(null);
export const isLockedOut = signal(false);

let token = storedToken();
let asked = 0;
let answered = 0;

function storedToken(): string {
  try {
    return localStorage.getItem(STORED_TOKEN) ?? "";
  } catch {
    return "";
  }
}

export function keepToken(given: string): void {
  // A link that was copied badly may hold characters that no header can.
  token = encodeURIComponent(given);
  isLockedOut.value = false;
  try {
    localStorage.setItem(STORED_TOKEN, token);
  } catch (error) {
    reportStorageTrouble(error);
  }
}

export function read<Answer>(path: string): Promise<Answer> {
  return askHost("GET", ORGANISER_PATH + path, { token });
}

/** Sends a change once, and never again by itself. It ends when the overview shows what came of it. */
export async function order<Answer>(
  method: "POST" | "PATCH" | "DELETE",
  path: string,
  body?: unknown,
): Promise<Answer> {
  const answer = await askHost<Answer>(method, ORGANISER_PATH + path, { token, body });
  await refresh();
  return answer;
}

/** A plain link could not carry the token. */
export async function saveFile(path: string, name: string): Promise<void> {
  const response = await fetchFromServer("GET", ORGANISER_PATH + path, { token });
  download(name, await response.blob());
}

/** @returns A function that stops it. */
export function followOverview(): () => void {
  let isWanted = true;
  const poll = async (): Promise<void> => {
    if (!isWanted || isLockedOut.peek()) return;
    await refresh();
    setTimeout(() => void poll(), POLL_MS);
  };
  if (token === "") isLockedOut.value = true;
  void poll();
  return () => (isWanted = false);
}

async function refresh(): Promise<void> {
  const turn = ++asked;
  try {
    const fresh = await read<Overview>("/overview");
    // A slow answer must not undo a later one.
    if (turn < answered) return;
    answered = turn;
    batch(() => {
      overview.value = fresh;
      outage.value = null;
    });
  } catch (error) {
    if (error instanceof Refusal && error.status === 401) isLockedOut.value = true;
    else outage.value = troubleOf(error);
  }
}
