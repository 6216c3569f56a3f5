import { NO_CELL, type CellIndex } from "./board.ts";
import type { Body } from "./body.ts";
import { type Heading, reverseOf } from "./heading.ts";
import type { DeathCause, Snake } from "./types.ts";

/** A snake as the engine holds it. Its body changes only through `State`, which keeps the grid. */
export class SnakeState {
  /** Its place in the list of snakes. For a player this is the seat. */
  readonly index: number;
  readonly role: Snake["role"];
  body: Body;
  heading: Heading;
  alive = true;
  score = 0;
  health: number | null = null;
  ghostTurns = 0;
  confused = false;
  boosted = false;
  shining = false;
  hitWall = false;
  bitten = false;
  /** Steps since an enemy last turned. */
  straightSteps = 0;
  /** Set a moment before `alive` is cleared, since a dying snake still blocks others. */
  deathCause: DeathCause | null = null;
  killer: number | null = null;

  // The rest is what the rules of one step tell each other. It means nothing between steps.

  /** What its seat asked for. */
  command: Heading | null = null;
  /** Where its head is going, or `NOWHERE` if it stays put. */
  target: CellIndex = NO_CELL;
  /** Whether it gets there by a portal of any kind. */
  warps = false;
  takesTunnel = false;
  takesExitPortal = false;
  /** The spot that its tail moved off, or `NOWHERE`. */
  leftSpot: CellIndex = NO_CELL;
  /** Segments won less segments lost. */
  lengthChange = 0;

  constructor(index: number, role: Snake["role"], body: Body, heading: Heading) {
    this.index = index;
    this.role = role;
    this.body = body;
    this.heading = heading;
  }

  clone(): SnakeState {
    const copy = new SnakeState(this.index, this.role, this.body.clone(), this.heading);
    copy.alive = this.alive;
    copy.score = this.score;
    copy.health = this.health;
    copy.ghostTurns = this.ghostTurns;
    copy.confused = this.confused;
    copy.boosted = this.boosted;
    copy.shining = this.shining;
    copy.hitWall = this.hitWall;
    copy.bitten = this.bitten;
    copy.straightSteps = this.straightSteps;
    copy.deathCause = this.deathCause;
    copy.killer = this.killer;
    return copy;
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
    return this.alive && this.leftSpot !== NO_CELL;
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
    this.target = this.leftSpot = NO_CELL;
    this.warps = this.takesTunnel = this.takesExitPortal = false;
    this.confused = this.hitWall = this.bitten = false;
    this.lengthChange = 0;
  }

  /** Marks it to die in this step. The first cause counts. */
  markForDeath(cause: DeathCause, killer: SnakeState | null = null): void {
    if (this.deathCause !== null) return;
    this.deathCause = cause;
    this.killer = killer?.index ?? null;
  }
}
