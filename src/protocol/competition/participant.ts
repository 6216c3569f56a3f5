/** A participant's routes. All but joining need `Authorization: Bearer TOKEN`, and answer 401 without. */
import type { BotCode } from "./bot-code.ts";
import { COMPETITION_PATH, type ShownGame } from "./public.ts";

/** `POST JoinRequest` → `{token}`. 403: a wrong code, or joining is closed. 409: the name is taken. */
export const JOIN_PATH = `${COMPETITION_PATH}/join`;
/**
 * `PUT BotCode` → `{version}`; the same code again is the same version. The language is TypeScript
 * by default, whatever the room's. 422: a `LoadFailure`. 403: submissions are closed.
 * `GET` → `SubmittedBot`.
 */
export const BOT_PATH = `${COMPETITION_PATH}/bot`;
/**
 * `GET` → `ParticipantProfile`. `GET …/games/ID` → `OwnGame`. `PUT …/lessons` takes `{passed: string[]}`.
 * `POST …/room` → a `RoomTicket` for the organiser's room, or a 404.
 */
export const ME_PATH = `${COMPETITION_PATH}/me`;
/** `DELETE` signs out: the token stops working, and the entry stays. */
export const TOKEN_PATH = `${ME_PATH}/token`;

export interface JoinRequest {
  code: string;
  name: string;
  /** 16 to 64 random characters. With the same again, a join whose answer was lost can be repeated. */
  attempt?: string;
}

/** Before the first submission, an empty source and version 0. */
export interface SubmittedBot extends BotCode {
  version: number;
}

export interface LoadFailure {
  /** The two below, in a sentence. */
  error: string;
  line: number | null;
  message: string;
}

export interface ParticipantProfile {
  /** That of its `LadderStanding`. */
  id: number;
  /** Unlike that of any other entry, on any host. A browser keeps the entry's work under it. */
  key: string;
  name: string;
  /** The ids of the lessons that they have passed. */
  lessons: string[];
  /** 0 before the first submission. */
  version: number;
  /** The organiser has left it out of the ladder and the final. */
  isAbsent: boolean;
  /** Its latest, newest first. Each can be opened. */
  games: GameSummary[];
}

export interface GameSummary {
  id: number;
  date: string;
  turns: number;
  version: number;
  seat: number;
  /** By seat. `place` counts from 1. */
  players: { id: number; name: string; score: number; place: number }[];
  faults: number;
  firstFault: string | null;
}

/**
 * No log is stored. The sandbox is deterministic, so this source, played in this seat against the
 * other seats' recorded moves, gives every log, mark and fault again.
 */
export interface OwnGame extends ShownGame, SubmittedBot {
  seat: number;
  budget: number;
}
