import type { Board, BoardLayers, CellIndex } from "./board.ts";
import { Body } from "./body.ts";
import { type Field, type FieldOwner, FieldValues } from "./fields.ts";
import { type Floor, floorOf } from "./floor.ts";
import { type FoodItem, Grid } from "./grid.ts";
import { type Heading, headingOf } from "./heading.ts";
import type { Random } from "./random.ts";
import { SnakeState } from "./snake.ts";
import type { StateLayout } from "./state-layout.ts";
import type { Traits } from "./traits.ts";
import type { Cell, EventType, GameEvent, Role } from "./types.ts";
import { countWork } from "./work.ts";

/** Why a game is over. */
export type EndReason =
  | "all-dead"
  | "last-survivor"
  | "full-board"
  | "last-level"
  | "time-limit"
  | "turn-limit"
  | "stall-limit"
  | "twist"
  | "twist-failed";

const NO_SNAKES: readonly SnakeState[] = [];
const NO_CELLS: readonly CellIndex[] = [];
const NO_EVENTS: readonly GameEvent[] = [];

const isAlive = (snake: SnakeState): boolean => snake.alive;

/** The whole of a game in progress, and the few operations that rules are made of. */
export class GameState implements FieldOwner<"game"> {
  readonly layout: StateLayout;
  readonly traits: Traits;
  random: Random;
  /** It may be shared with other games, so change it only with `addToBoard` and `removeFromBoard`. */
  board: Board;
  grid: Grid;
  /** Players by seat, then enemies. */
  snakes: readonly SnakeState[] = NO_SNAKES;
  players: readonly SnakeState[] = NO_SNAKES;
  /** The players that are alive. It is replaced, never changed, so a loop over it may kill. */
  living: readonly SnakeState[] = NO_SNAKES;
  /** What the last step did. The list is replaced, never changed, so clones share it. */
  events = NO_EVENTS;

  turn = 0;
  /** How long a step lasts while no rule changes the pace. */
  normalTickMs: number;
  /** How long the next step lasts. */
  tickMs: number;
  elapsedMs = 0;
  /** How long the step that is being played lasts. */
  stepMs = 0;
  /** Null until the game is over. */
  winners: readonly number[] | null = null;
  /** Null too in a game that was over before it was given or restored. */
  endReason: EndReason | null = null;

  private readonly values: FieldValues;
  private foodTaken = 0;
  private origins = NO_CELLS;
  private cachedFloor: Floor | null = null;
  /** The board is copied on the first write. */
  private ownsBoard = false;

  constructor(
    layout: StateLayout,
    random: Random,
    board: Board,
    tickMs: number,
    grid = Grid.blank(board),
    values = new FieldValues(layout.initialValues.game),
  ) {
    this.layout = layout;
    this.traits = layout.traits;
    this.random = random;
    this.board = board;
    this.grid = grid;
    this.values = values;
    this.normalTickMs = this.tickMs = tickMs;
  }

  clone(): GameState {
    const { layout, random, board, normalTickMs, grid } = this;
    const values = this.values.clone();
    const copy = new GameState(layout, random.clone(), board, normalTickMs, grid.clone(), values);
    const snakes = this.snakes.slice();
    for (const snake of this.snakes) snakes[snake.index] = snake.clone(values);
    copy.setSnakes(snakes, this.players.length);
    copy.events = this.events;
    copy.turn = this.turn;
    copy.tickMs = this.tickMs;
    copy.elapsedMs = this.elapsedMs;
    copy.winners = this.winners;
    copy.endReason = this.endReason;
    copy.origins = this.origins;
    copy.cachedFloor = this.floor;
    this.ownsBoard = false;
    return copy;
  }

  get<Value>(field: Field<"game", Value>): Value {
    return this.values.get(0, field);
  }

  set<Value>(field: Field<"game", Value>, value: NoInfer<Value>): void {
    this.values.set(0, field, value);
  }

  get over(): boolean {
    return this.winners !== null;
  }

  /** Whether anybody has a `meal` in the step that is being played. */
  get hasMeal(): boolean {
    return this.foodTaken > 0;
  }

  end(reason: EndReason, winners: readonly number[]): void {
    this.endReason = reason;
    this.winners = winners;
  }

  /** Moves the clocks on, so that the rules of a step see the turn and the time at its end. */
  beginStep(moves: readonly unknown[]): void {
    this.events = NO_EVENTS;
    this.turn++;
    this.stepMs = this.tickMs;
    this.elapsedMs += this.tickMs;
    this.foodTaken = 0;
    if (this.values.transientWrites > 0) this.resetTransients();
    for (const snake of this.snakes) {
      snake.beginStep(snake.index < this.players.length ? headingOf(moves[snake.index]) : null);
    }
  }

  private resetTransients(): void {
    for (const field of this.layout.game.transient) this.set(field, field.initial);
    for (const field of this.layout.snake.transient) {
      for (const snake of this.snakes) snake.set(field, field.initial);
    }
    this.values.transientWrites = 0;
  }

  /** How many full periods of game time came to an end during this step. */
  periodsEnded(periodMs: number): number {
    const before = this.elapsedMs - this.stepMs;
    return Math.floor(this.elapsedMs / periodMs) - Math.floor(before / periodMs);
  }

  report(type: EventType, snake: SnakeState, at: CellIndex, points = 0): void {
    const event: GameEvent = { type, snake: snake.index, at: this.board.cellOf(at) };
    if (points !== 0) event.points = points;
    this.events = this.events === NO_EVENTS ? [event] : [...this.events, event];
  }

  // The board

  /** What can be reached from `floorOrigins`. */
  get floor(): Floor {
    return (this.cachedFloor ??= floorOf(this.board, this.origins));
  }

  /** Where the players started, or where they were when the walls or portals last changed. */
  get floorOrigins(): readonly CellIndex[] {
    return this.origins;
  }

  set floorOrigins(origins: readonly CellIndex[]) {
    this.origins = origins;
    this.cachedFloor = null;
  }

  /** Whether something may appear here. */
  isFree(at: CellIndex): boolean {
    return this.grid.isEmpty(at) && this.floor.allowsSpawn(at);
  }

  /** A wall, a solid item, or what lies beyond a solid edge. */
  isSolid(at: CellIndex): boolean {
    return this.board.isWall(at) || this.grid.hasSolidItem(at);
  }

  /**
   * Adds to what other rules have laid. Whatever takes the place of floor destroys the food and
   * items there, and is left out under a snake, on a portal's destination, and off the floor.
   * A tunnel is given as both its mouths.
   */
  addToBoard({ walls = [], hazards = [], portals = [] }: Partial<BoardLayers>): void {
    const { board, grid } = this;
    const destinations = new Set(board.plan.portals.map(({ to }) => to && board.indexOf(to)));
    const claimed = new Set<CellIndex>();
    const isClear = (cell: Cell): boolean => {
      const at = board.indexOf(cell);
      return board.isFloor(at) && grid.segmentsAt(at) === 0 && !destinations.has(at);
    };
    const claim = (cell: Cell): boolean =>
      isClear(cell) && claimed.size < claimed.add(board.indexOf(cell)).size;
    const whole = portals.filter((portal) => isClear(portal) && isClear(portal.to ?? portal));
    for (const { kind, to } of whole)
      if (kind === "static" && to) destinations.add(board.indexOf(to));
    this.writableBoard().add({
      portals: whole.filter(claim),
      walls: walls.filter(claim),
      hazards: board.hazardsKill ? hazards.filter(claim) : hazards,
    });
    if (claimed.size === 0) return;
    for (const at of claimed) grid.takeFood(at);
    grid.removeItems(({ at }) => claimed.has(at));
    this.invalidateFloor();
  }

  /**
   * Takes one wall, hazard or portal off each of these cells that has one. List both mouths of a
   * tunnel.
   */
  removeFromBoard(layers: Partial<Record<keyof BoardLayers, readonly Cell[]>>): void {
    if (this.writableBoard().remove(layers)) this.invalidateFloor();
  }

  /** Starts afresh on another board. The snakes are off it until `placeBody` is called. */
  replaceBoard(board: Board, origins: readonly CellIndex[]): void {
    this.board = board;
    this.ownsBoard = false;
    this.grid = Grid.blank(board);
    this.floorOrigins = origins;
  }

  private writableBoard(): Board {
    if (!this.ownsBoard) this.board = this.board.clone();
    this.ownsBoard = true;
    return this.board;
  }

  /** New walls may have cut the starts off from where the players are now. */
  private invalidateFloor(): void {
    this.floorOrigins = this.turn === 0 ? this.origins : this.living.map(({ head }) => head);
  }

  // The snakes

  get hasEnemies(): boolean {
    return this.snakes.length > this.players.length;
  }

  /** It neither moves a body on or off the board, nor reports anything. See `kill`. */
  setAlive(snake: SnakeState, alive: boolean): void {
    snake.lives = Number(alive);
    this.listLiving();
  }

  /** Whether a snake's body is in the way of others. */
  blocks(snake: SnakeState): boolean {
    return snake.alive || this.traits.deadSnakesBlock;
  }

  /** Players must be added before enemies. */
  addSnake(role: Role, body: readonly CellIndex[], heading: Heading): SnakeState {
    const { snakes, values } = this;
    const rowStart = values.addRow(this.layout.initialValues[role]);
    const snake = new SnakeState(snakes.length, role, Body.of(body), heading, values, rowStart);
    if (role === "player" && this.traits.scoreIsLength) snake.score = body.length;
    for (const at of body) this.grid.addSegment(at);
    this.setSnakes([...snakes, snake], this.players.length + Number(role === "player"));
    return snake;
  }

  /** Gives a new body to a snake that is off the board. */
  placeBody(snake: SnakeState, body: readonly CellIndex[], heading: Heading): void {
    snake.body = Body.of(body);
    snake.heading = heading;
    for (const at of body) this.grid.addSegment(at);
  }

  /** Takes a snake off the board. It keeps its body, for drawing. */
  removeBody(snake: SnakeState): void {
    const { body } = snake;
    countWork(body.length);
    for (let segment = 0; segment < body.length; segment++)
      this.grid.removeSegment(body.at(segment));
  }

  /** Moves the head to its target, and the tail after it. */
  advance(snake: SnakeState): void {
    snake.vacated = snake.body.slide(snake.target);
    this.grid.moveSegment(snake.vacated, snake.target);
    if (snake.target !== snake.entrance) this.report("warped", snake, snake.target);
  }

  undoAdvance(snake: SnakeState): void {
    this.grid.removeSegment(snake.body.removeHead());
    this.lengthen(snake, snake.vacated);
  }

  /** Adds a segment behind the tail: on the cell that it just left, or stacked on it. */
  lengthen(snake: SnakeState, at: CellIndex): void {
    snake.body.addTail(at);
    this.grid.addSegment(at);
  }

  /** Removes the last segment, and returns where it was. */
  shorten(snake: SnakeState): CellIndex {
    const at = snake.body.removeTail();
    this.grid.removeSegment(at);
    return at;
  }

  /** Makes the food under a snake's head its meal. Heads that share the cell each get it whole. */
  takeMeal(snake: SnakeState): FoodItem | null {
    snake.meal = this.grid.takeFood(snake.head);
    if (snake.meal) this.foodTaken++;
    else if (this.hasMeal) {
      for (const { meal } of this.snakes) if (meal?.at === snake.head) snake.meal = meal;
    }
    return snake.meal;
  }

  /** Completes the death of a snake that is marked for it. */
  kill(snake: SnakeState, fatalCell: CellIndex): void {
    this.setAlive(snake, false);
    if (!this.blocks(snake)) this.removeBody(snake);
    this.report("died", snake, fatalCell);
  }

  private setSnakes(snakes: readonly SnakeState[], players: number): void {
    this.snakes = snakes;
    this.players = players === snakes.length ? snakes : snakes.slice(0, players);
    this.listLiving();
  }

  private listLiving(): void {
    const { players } = this;
    this.living = players.every(isAlive) ? players : players.filter(isAlive);
  }
}
