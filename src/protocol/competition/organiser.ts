/**
 * The organiser's routes, under `ORGANISER_PATH`. Each needs the organiser's bearer token, and
 * answers 401 without. Where no answer is named, it is `{}`.
 *
 * GET    /overview                 → OrganiserOverview
 * PATCH  /settings                 some fields of CompetitionSettings. 422: a TwistRefusal
 * POST   /room                     → a RoomTicket for the event's room, which it opens if need be
 * PATCH  /participants/ID          {name?, isAbsent?}. A finalist can't be absent,
 * DELETE /participants/ID          or be removed: 409
 * GET    /participants/ID/bot      → SubmittedBot
 * POST   /participants/ID/token    → {token}, which replaces theirs
 * POST   /participants/ID/rejoin   lets them back in by the code and their name, for a while
 * POST   /rejoin                   the same for everybody
 * POST   /benchmarks               {bot}: a built-in bot's name
 * POST   /bots                     {name, source, language?} → {version}, or a LoadFailure. A known name gets a new version.
 * POST   /final                    FinalPlan
 * PATCH  /final                    {speed?, isAutomatic?}
 * POST   /final/next-game          shows the next game, and first ends one that is showing
 * POST   /final/show               {game}: shows the next game, or an earlier one again. Safe to repeat.
 * POST   /final/end-game           ends the game that is showing, if any is
 * POST   /final/settle-round       reveals the rest of this round at once
 * DELETE /final                    calls it off, and the ladder goes on
 * POST   /events                   starts a new event, with a new code, and reveals all of this one's final
 * GET    /events/ID                → CompetitionState, of this event or an earlier one
 * GET    /events/ID/results.csv
 * GET    /events/ID/folder.zip
 */
import type { Language } from "../../sandbox/languages.ts";
import { COMPETITION_PATH } from "./public.ts";
import type { TwistTrouble } from "./twists.ts";

export const ORGANISER_PATH = `${COMPETITION_PATH}/organiser`;

export const FINAL_SPEEDS = { min: 0.25, max: 64 } as const;

export interface OrganiserOverview {
  code: string;
  /** Whether any request has come from another computer. */
  isReached: boolean;
  /** In the order of joining. */
  participants: ParticipantSummary[];
  /** The ladder's, since its ratings last started afresh. */
  games: number;
  /** What is going wrong at the host, such as a full disk. */
  trouble: string | null;
  twistTrouble?: TwistTrouble;
  /** The final that starts once the ladder has settled. */
  plannedFinal: Required<FinalPlan> | null;
  /** By the number of finalists: about how many ladder games it takes to settle who they are. */
  gamesToSettle: number[];
  /** Null until a ladder game has been timed. */
  msPerGame: number | null;
  final: FinalControls | null;
  /** Every competition in the data folder, newest first. The first is this one. */
  events: { id: number; name: string; date: string }[];
}

export interface ParticipantSummary {
  id: number;
  name: string;
  kind: "person" | "upload" | "benchmark";
  isAbsent: boolean;
  /** Whether joining under this name now leads back into this entry. */
  mayRejoin: boolean;
  /** The ids of the lessons that they have passed. */
  lessons: string[];
  /** 0 before the first submission. The rest is of that version. */
  version: number;
  /** Null before the first submission, and for a benchmark. */
  language: Language | null;
  games: number;
  faultyGames: number;
  lastFault: string | null;
  /** Why their last submission was refused, until one is accepted. */
  refusal: string | null;
}

export interface FinalPlan {
  /** The ladder's best so many, or all if there are fewer. Benchmarks stay out. */
  finalists?: number;
  /** The games are sped up, if need be, so that showing them all takes this long. */
  minutes?: number;
  /** Submissions close now, and the final starts when the ladder has settled the places at the cut. */
  settlesFirst?: boolean;
}

export interface FinalControls {
  speed: number;
  /** Whether each game follows the last by itself. */
  isAutomatic: boolean;
  /** While it is preparing, the games played so far. After that, those that are still to be shown. */
  games: number;
  /** The id of the game that is to be shown next, or is on the screen for the first time. */
  nextGame: number | null;
  /** What showing those takes, at this speed. */
  remainingMs: number;
}
