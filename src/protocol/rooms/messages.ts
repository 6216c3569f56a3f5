/** What crosses a room's WebSocket, as JSON. Times are in milliseconds, by the sender's own clock. */
import * as v from "valibot";
import { type Direction, DIRECTIONS } from "../../engine/types.ts";
import type { StoredSetup } from "../../game/resolved-setup.ts";
import type { TwistRecord } from "../../game/twists/twist-program.ts";
import { booleanSchema, countSchema, oneOf, text } from "../../util/schema.ts";
import type { RoomState } from "./state.ts";

/** One turn of a person's. */
export interface Input {
  /** It goes up by one with each, so that one that is sent twice counts once. */
  sequence: number;
  /** The turn that its step is to make. If it comes too late for that, it is for the next. */
  turn: number;
  move: Direction;
}

export const pageMessageSchema = v.variant("type", [
  // The first message. Without a token, the page only watches.
  v.object({ type: v.literal("hello"), token: v.optional(text(100)) }),
  v.object({ type: v.literal("ping"), sentAt: v.number(), isHidden: booleanSchema }),
  v.object({
    type: v.literal("input"),
    game: countSchema,
    sequence: countSchema,
    turn: countSchema,
    move: oneOf(DIRECTIONS),
  }),
  // The page has drifted, and asks for the whole game again.
  v.object({ type: v.literal("resync") }),
]);

export type PageMessage = v.InferOutput<typeof pageMessageSchema>;

/** The game so far. It is sent at the start, to a page that connects, and after a `resync`. */
export interface GameMessage {
  type: "game";
  /** Counted from 1 in this room. */
  game: number;
  setup: StoredSetup;
  /** By seat. */
  names: string[];
  moves: string[];
  twistRecords: TwistRecord[];
  /** When the next step is played. */
  dueAt: number;
  checksum: number;
  /** This page's seat, and the last of its inputs that were received and played. */
  you?: { seat: number; received: number; played: number };
}

export interface StepMessage {
  type: "step";
  /** The turn that it makes. */
  turn: number;
  /** A letter for each seat. */
  moves: string;
  dueAt: number;
  checksum: number;
  /** The inputs that it played. */
  played?: [seat: number, sequence: number][];
  /** The names of the seats that join in it. */
  latecomers?: string[];
  twistRecords?: TwistRecord[];
}

/** The moves that are known already for the step that makes a turn. They may still change. */
export interface IntentsMessage {
  type: "intents";
  turn: number;
  moves: string;
}

export type ServerMessage =
  | { type: "welcome"; member: number | null; version: string }
  | { type: "state"; state: RoomState }
  | { type: "pong"; sentAt: number; receivedAt: number }
  | GameMessage
  | StepMessage
  | IntentsMessage;

/** The WebSocket's close codes after which a page must not reconnect by itself. */
export const CLOSE_CODES = {
  noRoom: 4000,
  noMember: 4001,
  removed: 4002,
  openedElsewhere: 4003,
  idle: 4004,
  tooManyScreens: 4005,
  badMessage: 4006,
} as const;

export type CloseReason = keyof typeof CLOSE_CODES;

/** The standard code, for a page that is to reconnect. */
export const TRY_AGAIN_LATER = 1013;
