/** Who is in a room, and who commands it. */
import { nameKey } from "../../protocol/names.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import type { CloseReason } from "../../protocol/rooms/messages.ts";
import type { RoomMember } from "../../protocol/rooms/state.ts";
import { quote } from "../../util/text.ts";
import { newToken, sha256 } from "../secrets.ts";
import { RoomError } from "./room-error.ts";

/** A page's connection. */
export interface Peer {
  send(json: string): void;
  close(reason: CloseReason): void;
}

export interface Member extends Omit<RoomMember, "isConnected"> {
  readonly token: string;
  peer: Peer | null;
  /** When their page last said that it shows the game. */
  seenAt: number;
  /** When they were last connected, if they are not now. */
  leftAt: number;
  /** The number of their last game in this room, or 0. */
  lastGame: number;
}

export class Members {
  /** In the order in which they joined. */
  all: Member[] = [];
  maker: Member | null = null;
  /** By a hash, so that the time that a look-up takes says nothing of a token. */
  private readonly byTokenHash = new Map<string, Member>();
  private lastId = 0;

  withToken(token: string): Member | undefined {
    return this.byTokenHash.get(sha256(token));
  }

  withId(id: number | undefined): Member | undefined {
    return this.all.find((member) => member.id === id);
  }

  hasName(name: string): boolean {
    return this.all.some((member) => nameKey(member.name) === nameKey(name));
  }

  /** The first is the maker. */
  add(name: string): Member {
    if (this.hasName(name)) {
      throw new RoomError(
        "conflict",
        `Somebody here is called ${quote(name)}. Choose another name.`,
      );
    }
    if (this.all.length === ROOM_LIMITS.members) {
      throw new RoomError("conflict", `This room is full, with ${ROOM_LIMITS.members} people.`);
    }
    const member: Member = {
      id: ++this.lastId,
      name,
      token: newToken(),
      isWatching: false,
      tally: { games: 0, wins: 0, points: 0 },
      peer: null,
      seenAt: -Infinity,
      leftAt: performance.now(),
      lastGame: 0,
    };
    this.all.push(member);
    this.byTokenHash.set(sha256(member.token), member);
    this.maker ??= member;
    return member;
  }

  remove(member: Member): void {
    this.all = this.all.filter((other) => other !== member);
    this.byTokenHash.delete(sha256(member.token));
    if (this.maker === member) this.maker = this.firstConnected() ?? this.all[0] ?? null;
  }

  /**
   * Forgets those who are long gone, and replaces a maker who is away. Says whether it did either.
   * @param keeps Whether somebody is still needed, as one with a seat is.
   */
  sweep(keeps: (member: Member) => boolean): boolean {
    const awayMs = ({ peer, leftAt }: Member): number => (peer ? 0 : performance.now() - leftAt);
    const { maker } = this;
    if (maker && awayMs(maker) > 1000 * ROOM_LIMITS.makerAwaySeconds) {
      this.maker = this.firstConnected() ?? maker;
    }
    const gone = this.all.filter(
      (one) => awayMs(one) > 60_000 * ROOM_LIMITS.awayMinutes && !keeps(one),
    );
    for (const member of gone) this.remove(member);
    return gone.length > 0 || this.maker !== maker;
  }

  describe(): RoomMember[] {
    return this.all.map(({ id, name, peer, isWatching, tally }) => ({
      id,
      name,
      isConnected: peer !== null,
      isWatching,
      tally,
    }));
  }

  private firstConnected(): Member | undefined {
    return this.all.find(({ peer }) => peer);
  }
}
