export type CompetitionErrorKind =
  | "not-found"
  | "unknown-token"
  /** The rules or the organiser's settings don't allow it. */
  | "forbidden"
  /** It clashes with the present state. */
  | "conflict"
  | "too-large"
  /** Another try may succeed. */
  | "busy"
  | "disk-full"
  | "storage-failed";

/** An action that a competition refused, or could not store. Its message is for whoever asked. */
export class CompetitionError extends Error {
  readonly kind: CompetitionErrorKind;

  constructor(kind: CompetitionErrorKind, message: string) {
    super(message);
    this.kind = kind;
  }
}
