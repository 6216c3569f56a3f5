import type { WebSocket } from "@fastify/websocket";
import { messageOf } from "../../util/errors.ts";
import type { Final, Room } from "../../protocol/competition/room.ts";
import { revealed } from "./bracket.ts";
import type { StoredEvent } from "./events.ts";
import { findFinal, type StoredFinal } from "./finals.ts";
import { Followers } from "./followers.ts";
import { participantsOf } from "./participants.ts";
import type { Presenter } from "./presenter.ts";
import { standingsOf } from "./standings.ts";
import type { EventStore } from "./store.ts";
import type { Database } from "./tables.ts";
import { type Throttled, throttled } from "./throttled.ts";

/** A change to the settings or the final goes out this soon. */
const LOOK_EVERY_MS = 100;
/** One to the ladder alone waits this long at least, and longer where many must be told. */
const LADDER_EVERY_MS = 500;
const HEARTBEAT_MS = 15_000;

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
    isSettling: event.plannedFinal !== null && !event.isOver,
    final: final ? publicFinal(final) : null,
  };
}

function publicFinal({ finalists, bracket, shown, scores }: StoredFinal): Final {
  const { rounds, podium } = revealed(finalists, bracket ?? [], shown, scores);
  const stage = !bracket ? "preparing" : podium.length > 0 ? "over" : "revealing";
  return { stage, rounds, podium, showing: null };
}

/** The room as it is now. It is worked out once for each change, however many ask or follow. */
export class LiveRoom {
  private readonly store: EventStore;
  private readonly presenter: Presenter;
  private readonly urls: () => string[];
  private readonly followers = new Followers();
  private readonly broadcasting: Throttled;
  private sent = { headline: "", ladder: "", at: 0, pauseMs: 0 };
  private timer: NodeJS.Timeout | undefined;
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
      LOOK_EVERY_MS,
      () => this.broadcast(),
      (error) => {
        warn(`The standings could not be read: ${messageOf(error)}`);
        this.lookAgainIn(HEARTBEAT_MS);
      },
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
    if (this.followers.add(socket)) socket.send(JSON.stringify(await this.now()));
  }

  stop(): void {
    clearTimeout(this.timer);
    this.broadcasting.stop();
    this.followers.dropAll();
  }

  private async broadcast(): Promise<void> {
    const room = await this.now();
    const { id, settings, isSettling, final, joined, standings } = room;
    // `playedMs` moves with the clock, and is no news.
    const showing = final?.showing && { ...final.showing, playedMs: 0 };
    const headline = JSON.stringify([id, settings, isSettling, final && { ...final, showing }]);
    const ladder = JSON.stringify([joined, standings]);
    const { sent } = this;
    const pauseMs =
      headline !== sent.headline ? 0 : ladder === sent.ladder ? HEARTBEAT_MS : sent.pauseMs;
    const waitMs = sent.at + pauseMs - performance.now();
    if (waitMs <= 0) {
      const usedMs = this.followers.send(JSON.stringify(room));
      const nextPauseMs = Math.min(HEARTBEAT_MS, Math.max(LADDER_EVERY_MS, usedMs));
      this.sent = { headline, ladder, at: performance.now(), pauseMs: nextPauseMs };
    }
    this.lookAgainIn(waitMs > 0 ? waitMs : HEARTBEAT_MS);
  }

  private lookAgainIn(delayMs: number): void {
    clearTimeout(this.timer);
    this.timer = setTimeout(() => this.broadcasting.ask(), delayMs).unref();
  }
}
