import { type CellIndex, NO_CELL } from "./board.ts";
import type { Body } from "./body.ts";
import type { Field, FieldOwner, FieldValues } from "./fields.ts";
import type { FoodItem } from "./grid.ts";
import { type Heading, reverseOf } from "./heading.ts";
import type { DeathCause, Role } from "./types.ts";

/** A snake as the engine holds it. Its body changes only through `GameState`, which keeps the grid. */
export class SnakeState implements FieldOwner<"snake"> {
  /** Its place in the list of snakes. For a player this is the seat. */
  readonly index: number;
  readonly role: Role;
  body: Body;
  heading: Heading;
  /**
   * 1 or 0, which `GameState.setAlive` changes. V8 has no type for a boolean field, and takes six
   * comparisons to test one.
   */
  lives = 1;
  score = 0;
  /** Set a moment before `alive` is cleared, since a dying snake still blocks others. */
  deathCause: DeathCause | null = null;
  killer: number | null = null;
  /** Words for the cause, or "". */
  deathReason = "";

  // The rest describes the move that is being played. It means nothing between steps.

  /** What its seat asked for. */
  command: Heading | null = null;
  /** Where its head is going, or `NO_CELL` if it stays put. */
  target: CellIndex = NO_CELL;
  /** The cell that it moves into, which is not `target` if a portal leads elsewhere. */
  entrance: CellIndex = NO_CELL;
  /** The cell that its tail moved off, or `NO_CELL`. */
  vacated: CellIndex = NO_CELL;
  meal: FoodItem | null = null;

  private readonly values: FieldValues;
  private readonly rowStart: number;

  constructor(
    index: number,
    role: Role,
    body: Body,
    heading: Heading,
    values: FieldValues,
    rowStart: number,
  ) {
    this.index = index;
    this.role = role;
    this.body = body;
    this.heading = heading;
    this.values = values;
    this.rowStart = rowStart;
  }

  /** @param values Those of the game that the copy is for. */
  clone(values: FieldValues): SnakeState {
    const { index, role, body, heading, rowStart } = this;
    const copy = new SnakeState(index, role, body.clone(), heading, values, rowStart);
    copy.lives = this.lives;
    copy.score = this.score;
    copy.deathCause = this.deathCause;
    copy.killer = this.killer;
    copy.deathReason = this.deathReason;
    return copy;
  }

  get<Value>(field: Field<"snake", Value>): Value {
    return this.values.get(this.rowStart, field);
  }

  set<Value>(field: Field<"snake", Value>, value: NoInfer<Value>): void {
    this.values.set(this.rowStart, field, value);
  }

  get alive(): boolean {
    return this.lives === 1;
  }

  get head(): CellIndex {
    return this.body.head;
  }

  get length(): number {
    return this.body.length;
  }

  get moves(): boolean {
    return this.target !== NO_CELL;
  }

  /** Whether it has made its move in this step and lives. */
  get arrived(): boolean {
    return this.alive && this.vacated !== NO_CELL;
  }

  /** Alive, and not about to die in this step. */
  get survives(): boolean {
    return this.alive && this.deathCause === null;
  }

  /** A lone head has no neck to turn into, so nothing is a reverse for it. */
  isReverse(heading: Heading): boolean {
    return heading === reverseOf(this.heading) && this.length > 1;
  }

  beginStep(command: Heading | null): void {
    this.command = command;
    this.target = this.entrance = this.vacated = NO_CELL;
    this.meal = null;
  }

  /** It dies when `GameState.kill` is called, later in this step. The first cause counts. */
  markForDeath(cause: DeathCause, killer: SnakeState | null = null): void {
    if (this.deathCause !== null) return;
    this.deathCause = cause;
    this.killer = killer?.index ?? null;
  }
}
