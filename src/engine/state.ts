import { type Board, NO_CELL, type CellIndex } from "./board.ts";
import { Body } from "./body.ts";
import { EventLog } from "./event-log.ts";
import { type Floor, floorOf } from "./floor.ts";
import { Grid } from "./grid.ts";
import type { Heading } from "./heading.ts";
import type { Random } from "./random.ts";
import { SnakeState } from "./snake.ts";
import type { Traits } from "./traits.ts";
import type { EventType, LevelProgress, Snake } from "./types.ts";

/** One stage of an opening or of a step. A mode is a list of these. */
export type Rule = (state: GameState) => void;

/** Why a game is over. */
export type EndReason =
  "all-dead" | "last-survivor" | "full-board" | "last-level" | "turn-limit" | "stall-limit";

/** The whole of a game in progress, and the few operations that rules are made of. */
export class GameState {
  readonly traits: Traits;
  random: Random;
  board: Board;
  grid: Grid;
  /** Players by seat, then enemies. */
  readonly snakes: SnakeState[] = [];
  readonly players: SnakeState[] = [];
  events = new EventLog();

  turn = 0;
  /** How long the next step lasts. */
  tickMs: number;
  elapsedMs = 0;
  /** How long the step that is being played lasts. */
  stepMs = 0;
  /** 0 during the rest of a step in which somebody ate. */
  stepsSinceMeal = 0;
  /** Null until the game is over. */
  winners: readonly number[] | null = null;
  /** Null too in a game that was over before it was given or restored. */
  endReason: EndReason | null = null;

  exitPortal: CellIndex = NO_CELL;
  nextLevelPortal: CellIndex = NO_CELL;
  level: Readonly<LevelProgress> | null = null;
  /** Food that is waiting for a free cell. */
  foodDue = 0;
  boostDue = false;

  /** Where the players started. What can be reached from there is the floor. */
  origins: readonly CellIndex[] = [];
  private knownFloor: Floor | null = null;

  constructor(traits: Traits, random: Random, board: Board, tickMs: number, grid?: Grid) {
    this.traits = traits;
    this.random = random;
    this.board = board;
    this.grid = grid ?? Grid.blank(board);
    this.tickMs = tickMs;
  }

  clone(): GameState {
    const { traits, board, tickMs } = this;
    const copy = new GameState(traits, this.random.clone(), board, tickMs, this.grid.clone());
    for (const snake of this.snakes) copy.enlist(snake.clone());
    copy.events = this.events.clone();
    copy.turn = this.turn;
    copy.elapsedMs = this.elapsedMs;
    copy.stepsSinceMeal = this.stepsSinceMeal;
    copy.winners = this.winners;
    copy.endReason = this.endReason;
    copy.exitPortal = this.exitPortal;
    copy.nextLevelPortal = this.nextLevelPortal;
    copy.level = this.level;
    copy.foodDue = this.foodDue;
    copy.boostDue = this.boostDue;
    copy.origins = this.origins;
    copy.knownFloor = this.floor;
    return copy;
  }

  get over(): boolean {
    return this.winners !== null;
  }

  get floor(): Floor {
    return (this.knownFloor ??= floorOf(this.board, this.origins));
  }

  end(reason: EndReason, winners: readonly number[]): void {
    this.endReason = reason;
    this.winners = winners;
  }

  /** Moves the clocks on, so that the rules of a step see the turn and the time at its end. */
  beginStep(): void {
    this.events.clear();
    this.turn++;
    this.stepsSinceMeal++;
    this.stepMs = this.tickMs;
    this.elapsedMs += this.tickMs;
  }

  /** Swaps the board for one of the same size, under everything that lies on it. */
  rebuildBoard(board: Board, origins = this.origins): void {
    this.board = board;
    this.origins = origins;
    this.knownFloor = null;
  }

  /** Starts afresh on another board. The snakes are off it until they are put down again. */
  changeBoard(board: Board, origins: readonly CellIndex[]): void {
    this.rebuildBoard(board, origins);
    this.grid = Grid.blank(board);
    this.exitPortal = this.nextLevelPortal = NO_CELL;
  }

  /** Whether something may appear here. */
  isFree(spot: CellIndex): boolean {
    return (
      this.grid.isEmpty(spot) &&
      this.floor.allowsSpawn(spot) &&
      spot !== this.exitPortal &&
      spot !== this.nextLevelPortal
    );
  }

  countLivingPlayers(): number {
    let living = 0;
    for (const player of this.players) if (player.alive) living++;
    return living;
  }

  /** How many full periods of game time came to an end during this step. */
  periodsEnded(periodMs: number): number {
    const before = this.elapsedMs - this.stepMs;
    return Math.floor(this.elapsedMs / periodMs) - Math.floor(before / periodMs);
  }

  /** Whether a snake's body is in the way of others. */
  blocks(snake: SnakeState): boolean {
    return snake.alive || this.traits.deadSnakesBlock;
  }

  report(type: EventType, snake: SnakeState, at: CellIndex, points = 0): void {
    this.events.add(type, snake.index, this.board.xOf(at), this.board.yOf(at), points);
  }

  /** Players must be added before enemies. */
  addSnake(role: Snake["role"], spots: readonly CellIndex[], heading: Heading): SnakeState {
    const snake = new SnakeState(this.snakes.length, role, Body.of(spots), heading);
    if (role === "player") {
      snake.health = this.traits.fullHealth;
      if (this.traits.scoreIsLength) snake.score = spots.length;
    }
    for (const spot of spots) this.grid.addSegment(spot);
    this.enlist(snake);
    return snake;
  }

  /** Gives a new body to a snake that is off the board. */
  putDown(snake: SnakeState, spots: readonly CellIndex[], heading: Heading): void {
    snake.body = Body.of(spots);
    snake.heading = heading;
    for (const spot of spots) this.grid.addSegment(spot);
  }

  /** Takes a snake off the board. It keeps its body, for drawing. */
  lift(snake: SnakeState): void {
    for (let segment = 0; segment < snake.length; segment++) {
      this.grid.removeSegment(snake.body.at(segment));
    }
  }

  /** Moves the head to its target, and the tail after it. */
  advance(snake: SnakeState): void {
    snake.leftSpot = this.shorten(snake);
    snake.body.addHead(snake.target);
    this.grid.addSegment(snake.target);
    if (snake.warps) this.report("warped", snake, snake.target);
  }

  /** Takes back this step's `advance`. */
  retreat(snake: SnakeState): void {
    this.grid.removeSegment(snake.body.removeHead());
    this.lengthen(snake, snake.leftSpot);
  }

  /** Adds a segment behind the tail: on the spot that it just left, or stacked on it. */
  lengthen(snake: SnakeState, spot: CellIndex): void {
    snake.body.addTail(spot);
    this.grid.addSegment(spot);
  }

  /** Removes the last segment, and returns where it was. */
  shorten(snake: SnakeState): CellIndex {
    const spot = snake.body.removeTail();
    this.grid.removeSegment(spot);
    return spot;
  }

  /** Completes the death of a doomed snake. */
  bury(snake: SnakeState, fatalSpot: CellIndex): void {
    snake.alive = false;
    if (!this.blocks(snake)) this.lift(snake);
    this.report("died", snake, fatalSpot);
  }

  private enlist(snake: SnakeState): void {
    this.snakes.push(snake);
    if (snake.role === "player") this.players.push(snake);
  }
}
