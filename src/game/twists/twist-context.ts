/** The `game` that a hook is given. It checks every argument, and lists the actions that took effect. */
import { type CellIndex, isOnBoard, NO_CELL } from "../../engine/board.ts";
import { cellToward } from "../../engine/directions.ts";
import { drawFreeCell } from "../../engine/free-cell.ts";
import { directionOf, headingOf } from "../../engine/heading.ts";
import type { GameState } from "../../engine/state.ts";
import {
  type Cell,
  type Direction,
  DIRECTIONS,
  type Edges,
  type GameEvent,
  type Position,
} from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import type { TwistGame } from "../../twist-api/types.ts";
import { InputError } from "../../util/errors.ts";
import { check, oneOf, wholeNumber } from "../../util/schema.ts";
import { describeEvents, describePosition } from "../describe.ts";
import { MAX_POINTS, pointsSchema } from "../given-position.ts";
import { place, remove } from "./board-actions.ts";
import { canBlock, isFloor, kindAt } from "./board-queries.ts";
import {
  checkCell,
  checkCellOnBoard,
  checkDetails,
  checkKind,
  checkSnake,
  checkWinners,
  rounded,
} from "./check-arguments.ts";
import { pause, setIfNew, setTickMs, startSupplyingFood } from "./game-actions.ts";
import type { TwistItemKinds } from "./item-kinds.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { grow, kill, MAX_LENGTH, reverse, score, steer, teleport } from "./snake-actions.ts";
import { headDistance, waysOut } from "./snake-queries.ts";
import { light, lightSchema, message, pauseMsSchema, tickMsSchema } from "./twist-fields.ts";
import { checkLine } from "./twist-info.ts";
import type { HookName, TwistAction } from "./twist-program.ts";
import type { Memory, TwistStorage } from "./twist-storage.ts";

/** For a call, and the twist's own code round it, which nothing counts in a built-in twist. */
const WORK_PER_CALL = 20;

const directionSchema = oneOf(DIRECTIONS);
const randomCountSchema = wholeNumber(1, MAX_POINTS);
const segmentsSchema = wholeNumber(-MAX_LENGTH, MAX_LENGTH);

export class TwistContext implements TwistGame {
  readonly #state: GameState;
  readonly #storage: TwistStorage;
  readonly #items: TwistItemKinds;
  readonly #hook: HookName;
  readonly #actions: TwistAction[];
  #attempts = 0;
  #position: Position | undefined;
  #events: GameEvent[] | undefined;

  /** @param actions Those that take effect are added to it. */
  constructor(
    state: GameState,
    storage: TwistStorage,
    items: TwistItemKinds,
    hook: HookName,
    actions: TwistAction[],
  ) {
    this.#state = state;
    this.#storage = storage;
    this.#items = items;
    this.#hook = hook;
    this.#actions = actions;
  }

  get position(): Position {
    if (this.#position) return this.#position;
    const state = this.#state;
    const position = describePosition(state);
    countWork(WORK_PER_CALL * (1 + position.items.length + position.food.length));
    for (const item of position.items) item.kind = this.#items.ownName(item.kind);
    if (this.#hook === "beforeStep") {
      // The engine's clocks already stand at the end of the step.
      position.turn--;
      position.elapsedMs -= state.stepMs;
    }
    return (this.#position = position);
  }

  get events(): readonly GameEvent[] {
    return (this.#events ??= describeEvents(this.#state).flatMap((event) => {
      if (event.kind === undefined) return [event];
      const isOwn = Object.hasOwn(this.#items.styles, event.kind);
      return isOwn ? [{ ...event, kind: this.#items.ownName(event.kind) }] : [];
    }));
  }

  get moves(): readonly (Direction | null)[] {
    return this.#state.players.map(({ command }) =>
      command === null || this.#hook === "start" ? null : directionOf(command),
    );
  }

  get edges(): Edges {
    return this.#state.board.edges;
  }

  get memory(): Memory {
    return this.#storage.memory;
  }

  set memory(value: Memory) {
    this.#storage.memory = value;
  }

  random(count: number): number {
    countWork(WORK_PER_CALL);
    return this.#storage.random.below(check(randomCountSchema, count, "random's count"));
  }

  freeCell(): Cell | null {
    countWork(WORK_PER_CALL);
    const at = drawFreeCell(this.#state, undefined, this.#storage.random);
    return at === NO_CELL ? null : this.#state.board.cellOf(at);
  }

  isFree(cell: Cell): boolean {
    return this.#ask("isFree", cell, (state, at) => state.isFree(at)) ?? false;
  }

  isFloor(cell: Cell): boolean {
    return this.#ask("isFloor", cell, isFloor) ?? false;
  }

  canBlock(cell: Cell): boolean {
    return this.#ask("canBlock", cell, canBlock) ?? false;
  }

  kindAt(cell: Cell): string {
    return this.#items.ownName(this.#ask("kindAt", cell, kindAt) ?? "wall");
  }

  nextCell(cell: Cell, direction: Direction): Cell {
    const heading = headingOf(check(directionSchema, direction, "nextCell's direction"));
    const next = this.#ask("nextCell", cell, ({ board }, at) =>
      board.cellOf(board.neighbour(at, heading)),
    );
    return next ?? cellToward(cell, direction);
  }

  headDistance(cell: Cell): number {
    countWork(WORK_PER_CALL);
    return headDistance(this.#state, checkCell("headDistance's cell", cell));
  }

  waysOut(index: number, cell: Cell): Direction[] {
    const snake = checkSnake(this.#state, "waysOut", index);
    const ways = this.#ask("waysOut", cell, (state, at) => waysOut(state, snake, at));
    return ways?.map(directionOf) ?? [];
  }

  place(kind: string, cell: Cell | null, given?: { to?: Cell | null; label?: string }): boolean {
    const known = checkKind(this.#items, kind);
    const details = checkDetails(this.#state, given);
    // A portal whose destination could not be found is no random portal.
    if (cell === null || (kind === "portal" && given?.to === null)) return false;
    const at = checkCellOnBoard(this.#state, "place's cell", cell);
    const extra = Object.keys(details).length > 0 ? [details] : [];
    return this.#act(["place", kind, at, ...extra], (state) =>
      place(state, known, state.board.indexOf(at), ...extra),
    );
  }

  remove(cell: Cell | null): boolean {
    if (cell === null) return false;
    const at = checkCellOnBoard(this.#state, "remove's cell", cell);
    return this.#act(["remove", at], (state) =>
      remove(state, state.board.indexOf(at), this.#items.kinds.values()),
    );
  }

  grow(index: number, segments: number): void {
    const snake = checkSnake(this.#state, "grow", index);
    check(segmentsSchema, segments, "grow's segments");
    this.#act(["grow", snake.index, segments], (state) => grow(state, snake, segments));
  }

  score(index: number, points: number): void {
    const snake = checkSnake(this.#state, "score", index);
    check(pointsSchema, points, "score's points");
    this.#act(["score", snake.index, points], (state) => score(state, snake, points));
  }

  steer(index: number, direction: Direction): void {
    const snake = checkSnake(this.#state, "steer", index);
    check(directionSchema, direction, "steer's direction");
    this.#act(["steer", snake.index, direction], (state) =>
      steer(state, snake, direction, this.#hook === "beforeStep"),
    );
  }

  teleport(index: number, cell: Cell | null): boolean {
    const snake = checkSnake(this.#state, "teleport", index);
    if (cell === null) return false;
    const to = checkCellOnBoard(this.#state, "teleport's cell", cell);
    return this.#act(["teleport", snake.index, to], (state) =>
      teleport(state, snake, state.board.indexOf(to)),
    );
  }

  reverse(index: number): void {
    const snake = checkSnake(this.#state, "reverse", index);
    this.#act(["reverse", snake.index], (state) => reverse(state, snake));
  }

  kill(index: number, given: string): void {
    const snake = checkSnake(this.#state, "kill", index);
    const reason = checkLine(given, TWIST_LIMITS.textCharacters, "kill's reason");
    this.#act(["kill", snake.index, reason], (state) => kill(state, snake, reason));
  }

  setTickMs(ms: number): void {
    const tickMs = check(tickMsSchema, rounded(ms), "setTickMs's time");
    this.#act(["setTickMs", tickMs], (state) => setTickMs(state, tickMs));
  }

  pause(given: number): void {
    const ms = check(pauseMsSchema, rounded(given), "pause's time");
    this.#act(["pause", ms], (state) => pause(state, ms));
  }

  supplyFood(): void {
    this.#act(["supplyFood"], startSupplyingFood);
  }

  light(given: number | null): void {
    const radius = check(lightSchema, given, "light's radius");
    this.#act(["light", radius], (state) => setIfNew(state, light, radius));
  }

  say(given: string): void {
    const text = checkLine(given, TWIST_LIMITS.textCharacters, "say's text");
    this.#act(["say", text], (state) => setIfNew(state, message, text));
  }

  end(given: readonly number[]): void {
    const winners = checkWinners(this.#state, given);
    this.#act(["end", winners], (state) => {
      state.end("twist", winners);
      return true;
    });
  }

  #act(action: TwistAction, apply: (state: GameState) => boolean): boolean {
    if (++this.#attempts > TWIST_LIMITS.actions) {
      throw new InputError(
        `${this.#hook} may take at most ${TWIST_LIMITS.actions} actions at a time.`,
      );
    }
    countWork(WORK_PER_CALL);
    // Events are those of the step, whatever this hook adds to them.
    this.#events = this.events as GameEvent[];
    if (!apply(this.#state)) return false;
    this.#position = undefined;
    this.#actions.push(action);
    return true;
  }

  /** Undefined off the board. */
  #ask<Answer>(
    method: string,
    given: unknown,
    query: (state: GameState, at: CellIndex) => Answer,
  ): Answer | undefined {
    countWork(WORK_PER_CALL);
    const cell = checkCell(`${method}'s cell`, given);
    const { board } = this.#state;
    return isOnBoard(board, cell) ? query(this.#state, board.indexOf(cell)) : undefined;
  }
}
