/** The rooms that this browser is in. Each tab is a member of its own, so two people can share a computer. */
import * as v from "valibot";
import type { RoomTicket } from "../../../protocol/rooms/routes.ts";
import { fields, list, text } from "../../../util/schema.ts";
import { LOCAL_PREFIX, PREFIX, preference } from "./preference.ts";

const REMEMBERED = 8;
const TAB_KEY = `${PREFIX}room`;

const ticketSchema = fields({ code: text(20), token: text(100), name: text(100) });

/** Those of every tab, for one that opens after another was closed. */
export const roomTickets = preference(
  `${LOCAL_PREFIX}rooms`,
  list(ticketSchema, 0, REMEMBERED),
  [],
);

/** This tab's, where the browser will not store it. */
let held: RoomTicket | null = null;

export function ticketOfTab(code: string): RoomTicket | null {
  try {
    held ??= v.parse(ticketSchema, JSON.parse(sessionStorage.getItem(TAB_KEY) ?? ""));
  } catch {
    // It has none.
  }
  return held?.code === code ? held : null;
}

export function keepTicket(ticket: RoomTicket): void {
  forgetTicket(ticket);
  roomTickets.value = [ticket, ...roomTickets.peek()].slice(0, REMEMBERED);
  holdInTab(ticket);
}

export function forgetTicket({ token }: RoomTicket): void {
  roomTickets.value = roomTickets.peek().filter((other) => other.token !== token);
  if (held?.token === token) holdInTab(null);
}

export function roomHash(code: string): string {
  return `#/room/${code}`;
}

function holdInTab(ticket: RoomTicket | null): void {
  held = ticket;
  try {
    sessionStorage.setItem(TAB_KEY, JSON.stringify(ticket));
  } catch {
    // It lasts as long as the page does.
  }
}
