/** The tables as the newest migration leaves them. A flag is 0 or 1, and JSON is text. */
import type { Generated, Kysely } from "kysely";
import type { Estimate } from "../../../arena/ladder/bradley-terry.ts";
import type { DraftStore } from "../../../protocol/competition/drafts.ts";
import type { ParticipantSummary } from "../../../protocol/competition/organiser.ts";
import type { Language } from "../../../sandbox/languages.ts";

export type SqlDatabase = Kysely<Tables>;

export interface Tables {
  organisers: { tokenHash: string };
  /** At most one row, with its YAML as a JSON string. */
  assignment: { text: string };
  /** The last is the one that is being hosted. */
  events: {
    id: Generated<number>;
    date: string;
    code: string;
    settings: string;
    /** It goes up whenever the game is changed, and the ratings start afresh. */
    season: number;
    /** The plan of a final that starts once the ladder has settled. */
    plannedFinal: string | null;
    twistTrouble: string | null;
  };
  participants: LadderProgress & {
    id: Generated<number>;
    eventId: number;
    name: string;
    /** Null once it is removed, which frees the name. */
    nameKey: string | null;
    kind: ParticipantSummary["kind"];
    tokenHash: string | null;
    attemptHash: string | null;
    /** Until then, joining under this name leads back into this entry. */
    rejoinUntil: string | null;
    isAbsent: Generated<number>;
    lessons: Generated<string>;
    refusal: string | null;
    /** Its newest. 0 before the first. */
    version: Generated<number>;
  };
  versions: {
    participantId: number;
    version: number;
    date: string;
    /** As JSON, so that any text comes back as it was given. A benchmark's is its built-in name. */
    source: string;
    language: Language;
  };
  games: {
    id: Generated<number>;
    eventId: number;
    season: number;
    isFinal: number;
    isRated: number;
    date: string;
    mode: string;
    seed: string;
    budget: number;
    turns: number;
  };
  seats: {
    gameId: number;
    /** Those that forfeited come after those that played. */
    seat: number;
    participantId: number;
    version: number;
    /** From 1. */
    place: number;
    score: number;
    faults: number;
    firstFault: string | null;
    /** Whether the game's replay is being kept for this participant. */
    isKept: number;
  };
  replays: {
    gameId: number;
    /** Without its twists, and what they did. */
    replay: string;
    /** Deflated, in base64. */
    twistRecords: string | null;
  };
  /** Those that a season's games were played with. */
  twists: { eventId: number; season: number; twists: string };
  finals: {
    eventId: number;
    seed: string;
    minutes: number;
    finalists: string;
    /** Null until every game has been played. */
    bracket: string | null;
    /** The games whose results are public, and whether the next is on the screen. */
    shown: number;
    isShowing: number;
    speed: number;
    isAutomatic: number;
    /** The id of a game that is on the screen for a second time. */
    repeatedGame: number | null;
  };
  /** What a participant has in the Workshop. */
  drafts: {
    participantId: number;
    store: DraftStore;
    id: string;
    date: string;
    bytes: number;
    item: string;
  };
}

/** How a participant's newest version has done on this season's ladder. */
export interface LadderProgress extends Estimate {
  games: number;
  faultyGames: number;
  lastFault: string | null;
}
