export type RoomErrorKind = "not-a-member" | "forbidden" | "not-found" | "conflict";

/** A refusal whose message is meant for the person who asked. */
export class RoomError extends Error {
  readonly kind: RoomErrorKind;

  constructor(kind: RoomErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
