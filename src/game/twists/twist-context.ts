/** The `game` that a hook is given. It checks every argument, and lists the actions that took effect. */
import * as v from "valibot";
import { type CellIndex, isOnBoard } from "../../engine/board.ts";
import { cellToward } from "../../engine/directions.ts";
import { drawFreeCell } from "../../engine/free-cell.ts";
import type { ItemDetails } from "../../engine/grid.ts";
import { directionOf, headingOf } from "../../engine/heading.ts";
import { Random } from "../../engine/random.ts";
import type { SnakeState } from "../../engine/snake.ts";
import type { GameState } from "../../engine/state.ts";
import {
  type Cell,
  type Direction,
  DIRECTIONS,
  type Edges,
  type GameEvent,
  MAX_SNAKES,
  type Position,
} from "../../engine/types.ts";
import { countWork } from "../../engine/work.ts";
import { boosted, boostedTickMs } from "../../rules/boosts.ts";
import type { TwistGame } from "../../twist-api/types.ts";
import { InputError } from "../../util/errors.ts";
import { listOf } from "../../util/lists.ts";
import {
  check,
  isRecord,
  isWholeNumber,
  list,
  oneOf,
  onlyFields,
  wholeNumber,
} from "../../util/schema.ts";
import { anyOf, quote } from "../../util/text.ts";
import { describeEvents, describePosition } from "../describe.ts";
import { MAX_POINTS, pointsSchema } from "../given-position.ts";
import { place, remove, supplyFood } from "./board-actions.ts";
import { canBlock, isFloor, kindAt } from "./board-queries.ts";
import type { TwistItemKinds } from "./item-kinds.ts";
import { TWIST_LIMITS } from "./limits.ts";
import { hasNeckBehind, headDistance, waysOut } from "./snake-queries.ts";
import { grow, kill, MAX_LENGTH, reverse, score, teleport } from "./snake-actions.ts";
import {
  forcedMove,
  light,
  lightSchema,
  message,
  NEW_TWIST_STATE,
  pauseMs,
  pauseMsSchema,
  suppliesFood,
  tickMsSchema,
  type TwistState,
  twistStates,
  twistTickMs,
} from "./twist-fields.ts";
import { checkLine, COMMON_KINDS } from "./twist-info.ts";
import type { HookName, TwistAction } from "./twist-program.ts";

/** For a call, and the twist's own code round it, which nothing counts in a built-in twist. */
const WORK_PER_CALL = 20;

const directionSchema = oneOf(DIRECTIONS);
const countSchema = wholeNumber(1, MAX_POINTS);
const segmentsSchema = wholeNumber(-MAX_LENGTH, MAX_LENGTH);
const detailsSchema = v.nullish(
  onlyFields({ to: v.optional(v.unknown()), label: v.optional(v.unknown()) }),
  {},
);

type Memory = Record<string, unknown>;

export class TwistContext implements TwistGame {
  readonly #state: GameState;
  readonly #index: number;
  readonly #items: TwistItemKinds;
  readonly #hook: HookName;
  readonly #actions: TwistAction[];
  readonly #stored: TwistState;
  #attempts = 0;
  #position: Position | undefined;
  #events: GameEvent[] | undefined;
  #memory: { value: Memory } | undefined;
  #random: Random | undefined;

  /** @param actions Those that take effect are added to it. */
  constructor(
    state: GameState,
    index: number,
    items: TwistItemKinds,
    hook: HookName,
    actions: TwistAction[],
  ) {
    this.#state = state;
    this.#index = index;
    this.#items = items;
    this.#hook = hook;
    this.#actions = actions;
    this.#stored = state.get(twistStates)[index] ?? NEW_TWIST_STATE;
  }

  /**
   * Stores the memory and the generator in the game.
   * @throws If the memory can't be stored.
   */
  static commit(context: TwistContext): void {
    if (!context.#memory && !context.#random) return;
    const next: TwistState = {
      memory: context.#memory ? memoryAsJson(context.#memory.value) : context.#stored.memory,
      random: context.#random?.words() ?? context.#stored.random,
    };
    const all = context.#state.get(twistStates);
    const changed = listOf(Math.max(all.length, context.#index + 1), (index) =>
      index === context.#index ? next : (all[index] ?? null),
    );
    context.#state.set(twistStates, changed);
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
    if (!this.#memory) countWork(this.#stored.memory.length);
    return (this.#memory ??= { value: JSON.parse(this.#stored.memory) as Memory }).value;
  }

  set memory(value: Memory) {
    this.#memory = { value };
  }

  random(count: number): number {
    countWork(WORK_PER_CALL);
    return this.#generator().below(check(countSchema, count, "random's count"));
  }

  freeCell(): Cell | null {
    countWork(WORK_PER_CALL);
    const at = drawFreeCell(this.#state, undefined, this.#generator());
    return at < 0 ? null : this.#state.board.cellOf(at);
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
    const snake = this.#snake("waysOut", index);
    const ways = this.#ask("waysOut", cell, (state, at) => waysOut(state, snake, at));
    return ways?.map(directionOf) ?? [];
  }

  place(kind: string, cell: Cell | null, given?: { to?: Cell | null; label?: string }): boolean {
    const { kinds } = this.#items;
    const known = kinds.get(kind) ?? COMMON_KINDS.find((common) => common === kind);
    if (!known) {
      const names = anyOf([...kinds.keys(), ...COMMON_KINDS].map(quote));
      throw new InputError(`place's kind must be ${names}, not ${quote(kind)}.`);
    }
    const { to, label } = check(detailsSchema, given, "place's details");
    const details: ItemDetails = {};
    if (to !== undefined && to !== null) details.to = this.#onBoard("place's to", to);
    const shown = typeof label === "number" ? String(label) : (label ?? "");
    if (shown !== "")
      details.label = checkLine(shown, TWIST_LIMITS.labelCharacters, "place's label");
    // A portal whose destination could not be found is no random portal.
    if (cell === null || (kind === "portal" && to === null)) return false;
    const at = this.#onBoard("place's cell", cell);
    const extra = Object.keys(details).length > 0 ? [details] : [];
    return this.#act(["place", kind, at, ...extra], (state) =>
      place(state, known, state.board.indexOf(at), ...extra),
    );
  }

  remove(cell: Cell | null): boolean {
    if (cell === null) return false;
    const at = this.#onBoard("remove's cell", cell);
    return this.#act(["remove", at], (state) =>
      remove(state, state.board.indexOf(at), this.#items.kinds.values()),
    );
  }

  grow(index: number, segments: number): void {
    const snake = this.#snake("grow", index);
    check(segmentsSchema, segments, "grow's segments");
    this.#act(["grow", snake.index, segments], (state) => grow(state, snake, segments));
  }

  score(index: number, points: number): void {
    const snake = this.#snake("score", index);
    check(pointsSchema, points, "score's points");
    this.#act(["score", snake.index, points], (state) => score(state, snake, points));
  }

  steer(index: number, direction: Direction): void {
    const snake = this.#snake("steer", index);
    const heading = headingOf(check(directionSchema, direction, "steer's direction"));
    this.#act(["steer", snake.index, direction], (state) => {
      if (!snake.alive) return false;
      const isNow = this.#hook === "beforeStep" && snake.role === "player";
      if (isNow) snake.command = heading;
      else if (snake.role === "player") snake.set(forcedMove, direction);
      // After a jump the neck is elsewhere, so the way back may be open.
      const mayTurn = !snake.isReverse(heading) || !hasNeckBehind(state, snake);
      if (!isNow && mayTurn) snake.heading = heading;
      return true;
    });
  }

  teleport(index: number, cell: Cell | null): boolean {
    const snake = this.#snake("teleport", index);
    if (cell === null) return false;
    const to = this.#onBoard("teleport's cell", cell);
    return this.#act(["teleport", snake.index, to], (state) =>
      teleport(state, snake, state.board.indexOf(to)),
    );
  }

  reverse(index: number): void {
    const snake = this.#snake("reverse", index);
    this.#act(["reverse", snake.index], (state) => reverse(state, snake));
  }

  kill(index: number, given: string): void {
    const snake = this.#snake("kill", index);
    const reason = checkLine(given, TWIST_LIMITS.textCharacters, "kill's reason");
    this.#act(["kill", snake.index, reason], (state) => kill(state, snake, reason));
  }

  setTickMs(ms: number): void {
    const tickMs = check(tickMsSchema, rounded(ms), "setTickMs's time");
    this.#act(["setTickMs", tickMs], (state) => {
      if (state.get(twistTickMs) === tickMs) return false;
      state.set(twistTickMs, (state.normalTickMs = tickMs));
      const isBoosted = state.players.some((player) => player.get(boosted));
      state.tickMs = isBoosted ? boostedTickMs(tickMs) : tickMs;
      return true;
    });
  }

  pause(given: number): void {
    const ms = check(pauseMsSchema, rounded(given), "pause's time");
    this.#act(["pause", ms], (state) => {
      if (ms <= state.get(pauseMs)) return false;
      state.set(pauseMs, ms);
      return true;
    });
  }

  supplyFood(): void {
    this.#act(["supplyFood"], (state) => {
      if (state.traits.hasEating || state.get(suppliesFood)) return false;
      state.set(suppliesFood, true);
      supplyFood(state);
      return true;
    });
  }

  light(given: number | null): void {
    const radius = check(lightSchema, given, "light's radius");
    this.#act(["light", radius], (state) => {
      const isNew = state.get(light) !== radius;
      state.set(light, radius);
      return isNew;
    });
  }

  say(given: string): void {
    const text = checkLine(given, TWIST_LIMITS.textCharacters, "say's text");
    this.#act(["say", text], (state) => {
      const isNew = state.get(message) !== text;
      state.set(message, text);
      return isNew;
    });
  }

  end(given: readonly number[]): void {
    const seat = wholeNumber(0, this.#state.players.length - 1);
    const seats = check(list(seat, 0, MAX_SNAKES), given, "end's winners");
    const winners = this.#state.players
      .map(({ index }) => index)
      .filter((one) => seats.includes(one));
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

  #onBoard(name: string, given: unknown): Cell {
    const cell = checkCell(name, given);
    const { board } = this.#state;
    if (isOnBoard(board, cell)) return cell;
    throw new InputError(
      `${name} is at (${cell.x}, ${cell.y}), off the ${board.width}×${board.height} board.`,
    );
  }

  #snake(method: string, index: unknown): SnakeState {
    const { snakes } = this.#state;
    const snake = isWholeNumber(index, 0, MAX_SNAKES) && snakes[index];
    if (snake) return snake;
    throw new InputError(
      `${method}'s snake must be its index in position.snakes, from 0 to ${snakes.length - 1}, not ${quote(index)}.`,
    );
  }

  /** It is split off the mode's generator, which stays as it is. */
  #generator(): Random {
    const [a = 0, b = 0, c = 0, counter = 0] = this.#stored.random ?? [];
    return (this.#random ??= this.#stored.random
      ? new Random(a, b, c, counter)
      : this.#state.random.split(this.#index + 1));
  }
}

/** A time is often worked out by multiplying, so it need not be whole. */
function rounded(ms: unknown): unknown {
  return typeof ms === "number" ? Math.round(ms) : ms;
}

function checkCell(name: string, given: unknown): Cell {
  if (!isRecord(given)) throw new InputError(`${name} must be a cell, not ${quote(given)}.`);
  const { x, y } = given;
  if (isWholeNumber(x, -MAX_POINTS, MAX_POINTS) && isWholeNumber(y, -MAX_POINTS, MAX_POINTS)) {
    // JSON has no -0, and a replay must do the same as the game.
    return { x: x + 0, y: y + 0 };
  }
  throw new InputError(`${name} needs whole numbers for x and y, not ${quote(x)} and ${quote(y)}.`);
}

export function memoryAsJson(memory: unknown): string {
  if (!isRecord(memory)) throw new InputError(`memory must be an object, not ${quote(memory)}.`);
  const json = JSON.stringify(memory);
  countWork(json.length);
  if (json.length <= TWIST_LIMITS.memoryCharacters) return json;
  throw new InputError(
    `memory may hold ${TWIST_LIMITS.memoryCharacters} characters as JSON, and this has ${json.length}.`,
  );
}
