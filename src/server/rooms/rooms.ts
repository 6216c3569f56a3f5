import { normaliseCode } from "../../protocol/names.ts";
import { ROOM_LIMITS } from "../../protocol/rooms/limits.ts";
import { newCode } from "../secrets.ts";
import { RoomError } from "./room-error.ts";
import { Room, type RoomServices } from "./room.ts";

/** Short enough to type on a phone. There are 1.4 million, and wrong ones are rate-limited. */
const CODE_LENGTH = 5;
const SWEEP_MS = 1000;

/** A server's open rooms. They live in memory, and only their finished games are stored. */
export class Rooms {
  private readonly byCode = new Map<string, { room: Room; madeFrom: string | null }>();
  private readonly services: RoomServices;
  private readonly sweeper = setInterval(() => this.sweep(), SWEEP_MS).unref();

  constructor(services: RoomServices) {
    this.services = services;
  }

  find(typedCode: string): Room | undefined {
    return this.byCode.get(normaliseCode(typedCode))?.room;
  }

  /**
   * It closes again unless somebody joins it at once.
   * @param madeFrom The address that asks, or null for this computer, which has no limit of its own.
   */
  open(madeFrom: string | null): Room {
    const all = [...this.byCode.values()];
    const { rooms, roomsPerAddress } = ROOM_LIMITS;
    if (all.length >= rooms) {
      throw new RoomError(
        "conflict",
        `This server has ${rooms} rooms open, which is its limit. Join one of them.`,
      );
    }
    if (
      madeFrom !== null &&
      all.filter((one) => one.madeFrom === madeFrom).length >= roomsPerAddress
    ) {
      throw new RoomError(
        "conflict",
        `This device has ${roomsPerAddress} rooms open. Leave one first.`,
      );
    }
    let code;
    do code = newCode(CODE_LENGTH);
    while (this.byCode.has(code));
    const room = new Room(code, this.services);
    this.byCode.set(code, { room, madeFrom });
    return room;
  }

  close(): void {
    clearInterval(this.sweeper);
    for (const { room } of this.byCode.values()) room.close("noRoom");
    this.byCode.clear();
  }

  private sweep(): void {
    for (const [code, { room }] of this.byCode) {
      room.sweep();
      if (!room.isIdle) continue;
      room.close("idle");
      this.byCode.delete(code);
    }
  }
}
