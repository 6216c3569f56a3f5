/** What everybody in a room is told of it. It holds no token and no source. */

export interface RoomState {
  code: string;
  /** Where other devices reach the server. None if it listens on loopback only. */
  urls: string[];
  /** A member's id. */
  maker: number;
  /** In the order in which they joined. */
  members: RoomMember[];
  game: RoomGameSummary;
  /** Who has each seat: in the game that is on, or else in the next. */
  lineUp: SeatHolder[];
  /** It is `loading` while bots and twists start, and `skipping` while bots finish a game at speed. */
  phase: "lobby" | "loading" | "playing" | "skipping";
  /** That of the last game, unless it was stopped. */
  result: RoomResult | null;
  /** Why the last game did not start, did not finish or was not saved. */
  problem: string | null;
  /** The latest games that the server has saved, so that a page can fetch those that it missed. */
  saved: SavedRoomGame[];
}

export interface RoomMember {
  id: number;
  name: string;
  isConnected: boolean;
  /** They want no seat. */
  isWatching: boolean;
  tally: { games: number; wins: number; points: number };
}

export interface RoomGameSummary {
  mode: string;
  title: string;
  levelName: string | null;
  twists: { name: string; summary: string }[];
  rules: string[];
  maxSeats: number;
  isLocked: boolean;
}

export interface SeatHolder {
  name: string;
  /** A person's id among the members. */
  member?: number;
  /** The id of a bot that the maker has seated. One that only fills the room has none. */
  bot?: number;
}

export interface RoomResult {
  /** Counted from 1 in this room. */
  game: number;
  /** Winners first, and then by score. */
  rows: ResultRow[];
}

export interface ResultRow extends SeatHolder {
  seat: number;
  score: number;
  hasWon: boolean;
  cutOffs?: number;
}

export interface SavedRoomGame {
  game: number;
  /** For `REPLAYS_PATH`. */
  id: string;
  /** By seat: a member's id, or 0 for a bot. */
  members: number[];
}
