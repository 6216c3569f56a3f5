/** The room that an organiser opens for a competition's participants. */
import { botFileOf } from "../../protocol/competition/bot-code.ts";
import type { CompetitionState } from "../../protocol/competition/public.ts";
import type { SeatedBot } from "../rooms/line-up.ts";
import type { Member } from "../rooms/members.ts";
import { RoomError } from "../rooms/room-error.ts";
import type { Room } from "../rooms/room.ts";
import type { Rooms } from "../rooms/rooms.ts";
import { CompetitionError } from "./competition-error.ts";
import { submittedBot } from "./db/bot-versions.ts";
import type { Transaction } from "./db/competitions.ts";
import { findParticipant } from "./db/participants.ts";

const ORGANISER = { id: 0, name: "Organiser" };

export class EventRoom {
  private readonly rooms: Rooms;
  private code = "";
  /** Each participant's member, by the participant's id, so that a second click finds the same. */
  private readonly memberIds = new Map<number, number>();

  constructor(rooms: Rooms) {
    this.rooms = rooms;
  }

  get isOpen(): boolean {
    return this.rooms.find(this.code) !== undefined;
  }

  /** Opens it unless it is open, and makes the organiser its maker again. */
  async open(tx: Transaction, final: CompetitionState["final"]): Promise<[Room, Member]> {
    const id = final?.podium.find(({ place }) => place === 1)?.id;
    const winner = id === undefined ? undefined : await findParticipant(tx, "id", id);
    const code = winner && (await submittedBot(tx, winner));

    if (!this.isOpen) {
      this.code = this.rooms.open(null).code;
      this.memberIds.clear();
    }
    const isNew = !this.memberIds.has(ORGANISER.id);
    const [room, organiser] = this.enter(ORGANISER);
    room.members.maker = organiser;
    room.setWatching(organiser, isNew || organiser.isWatching);
    if (winner && code) {
      const name = `${winner.name}'s bot`;
      const bot = { kind: "sandboxed", file: botFileOf(code), source: code.source } as const;
      const { budget } = tx.competition.settings;
      seatWinner(room, { name, bot, budget });
    }
    return [room, organiser];
  }

  /** A participant joins under the name that they have, with a number if somebody else has taken it. */
  enter({ id, name }: { id: number; name: string }): [Room, Member] {
    const room = this.rooms.find(this.code);
    if (!room) throw new CompetitionError("not-found", "The organiser has no room open.");
    let member = room.members.withId(this.memberIds.get(id));
    for (let number = 1; !member; number++) {
      const tried = number === 1 ? name : `${name} ${number}`;
      if (room.members.hasName(tried)) continue;
      // A locked room keeps everybody out but the organiser.
      member = id === ORGANISER.id ? room.members.add(tried) : room.join(tried);
    }
    this.memberIds.set(id, member.id);
    return [room, member];
  }
}

/** A full room must still let the organiser in, as only they can free a seat. */
function seatWinner(room: Room, winner: Omit<SeatedBot, "id">): void {
  if (room.bots.some(({ name }) => name === winner.name)) return;
  try {
    room.addBot(winner);
  } catch (error) {
    if (!(error instanceof RoomError)) throw error;
    room.showProblem(
      `${winner.name} has no seat. ${error.message} The organiser can remove a bot, and choose “Play the winner in a room” again.`,
    );
  }
}
