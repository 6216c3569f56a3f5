import type { WebSocket } from "@fastify/websocket";
import { messageOf } from "../../engine/input-error.ts";
import type { Final, Room } from "../../protocol/event/room.ts";
import { revealed } from "./bracket.ts";
import type { StoredEvent } from "./events.ts";
import { findFinal, type StoredFinal } from "./finals.ts";
import { participantsOf } from "./participants.ts";
import type { Presenter } from "./presenter.ts";
import { standingsOf } from "./standings.ts";
import type { EventStore } from "./store.ts";
import type { Database } from "./tables.ts";
import { type Throttled, throttled } from "./throttled.ts";

const BROADCAST_EVERY_MS = 500;
const HEARTBEAT_MS = 15_000;
const MOST_FOLLOWERS = 2000;
/** A follower with this much unsent has gone, or will do better to connect afresh. */
const MOST_UNSENT_BYTES = 1024 * 1024;
const TRY_AGAIN_LATER = 1013;

/** What the room may see of an event that is at rest. */
export async function roomOf(
  database: Database,
  event: StoredEvent,
  final: StoredFinal | undefined,
): Promise<Omit<Room, "now" | "urls">> {
  const participants = await participantsOf(database, event);
  return {
    id: event.id,
    settings: event.settings,
    joined: participants.filter(({ kind }) => kind === "person").length,
    standings: standingsOf(participants),
    final: final ? publicFinal(final) : null,
  };
}

function publicFinal({ finalists, bracket, shown }: StoredFinal): Final {
  const { rounds, podium } = revealed(finalists, bracket ?? [], shown);
  const stage = !bracket ? "preparing" : podium.length > 0 ? "over" : "revealing";
  return { stage, rounds, podium, showing: null };
}

/** The room as it is now. It is worked out once for each change, however many ask or follow. */
export class LiveRoom {
  private readonly store: EventStore;
  private readonly presenter: Presenter;
  private readonly urls: () => string[];
  private readonly followers = new Set<WebSocket>();
  private readonly broadcasting: Throttled;
  private readonly heartbeat = setInterval(() => this.broadcasting.ask(), HEARTBEAT_MS).unref();
  private known: ReturnType<typeof roomOf> | null = null;

  constructor(
    store: EventStore,
    presenter: Presenter,
    urls: () => string[],
    warn: (message: string) => void,
  ) {
    this.store = store;
    this.presenter = presenter;
    this.urls = urls;
    this.broadcasting = throttled(
      BROADCAST_EVERY_MS,
      () => this.broadcast(),
      (error) => warn(`The standings could not be read: ${messageOf(error)}`),
    );
    store.onChange(() => {
      this.known = null;
      this.broadcasting.ask();
    });
    this.broadcasting.ask();
  }

  async now(): Promise<Room> {
    const room = await this.atRest();
    const final = room.final && { ...room.final, showing: this.presenter.showing };
    return { ...room, final, now: new Date().toISOString(), urls: this.urls() };
  }

  /** Without what changes by the clock. */
  atRest(): ReturnType<typeof roomOf> {
    this.known ??= this.store
      .read(async (database, event) => {
        const final = await findFinal(database, event);
        this.presenter.follow(final);
        return roomOf(database, event, final);
      })
      .catch((error: unknown) => {
        this.known = null;
        throw error;
      });
    return this.known;
  }

  async addFollower(socket: WebSocket): Promise<void> {
    if (this.followers.size >= MOST_FOLLOWERS) {
      socket.close(TRY_AGAIN_LATER);
      return;
    }
    this.followers.add(socket.on("close", () => this.followers.delete(socket)));
    socket.send(JSON.stringify(await this.now()));
  }

  stop(): void {
    clearInterval(this.heartbeat);
    this.broadcasting.stop();
    for (const socket of this.followers) socket.terminate();
  }

  private async broadcast(): Promise<void> {
    const message = Buffer.from(JSON.stringify(await this.now()));
    for (const socket of this.followers) {
      if (socket.bufferedAmount > MOST_UNSENT_BYTES) socket.terminate();
      else socket.send(message, { binary: false });
    }
  }
}
