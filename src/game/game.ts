import type { Rule } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { EndReason, GameState } from "../engine/state.ts";
import type { Direction, GameEvent, Position, Turn, TwistFailure } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { InputError } from "../util/errors.ts";
import { quote } from "../util/text.ts";
import { compileRecipe } from "./compile-recipe.ts";
import { describeEvents, describePosition } from "./describe.ts";
import { initialState } from "./initial-state.ts";
import { observe } from "./observe.ts";
import type { ResolvedSetup } from "./resolved-setup.ts";
import { runRules } from "./run-rules.ts";
import { safeMoves } from "./safe-moves.ts";
import { type SavedGame, serializeGame } from "./saved-game.ts";
import type { TwistRecord } from "./twists/twist-program.ts";

/** A game in progress. It reads no clock and no outside chance: only `step` changes it. */
export interface Game {
  /** The number of steps played. */
  readonly turn: number;
  readonly over: boolean;
  /**
   * Plays one step, with a move or null for each player's seat. A dead seat's move is ignored.
   * Once the game is over this does nothing.
   */
  step(moves: readonly (Direction | null)[]): void;
  /** What the last step did. */
  events(): readonly GameEvent[];
  /**
   * The legal moves that land on no wall, deadly hazard or present body cell, tails included.
   * A hazard is deadly if it would take the last of the snake's health. A dead seat has none.
   */
  safeMoves(seat: number): readonly Direction[];
  /** A plain copy of everything that can be seen. */
  position(): Position;
  /** What the bot in a seat is told. */
  observe(seat: number): Turn;
  /** An independent copy, which goes on exactly as this game would. Cheap enough to search with. */
  clone(): Game;
  /** The whole game as JSON data, for `restoreGame`. */
  save(): SavedGame;
}

/** Starts a game from a setup that has been checked already. */
export function startGame(setup: ResolvedSetup): RunningGame {
  const recipe = compileRecipe(setup);
  const state = initialState(setup, recipe);
  setup.twists?.start(state);
  return new RunningGame(state, setup, recipe.step);
}

export class RunningGame implements Game {
  /** Not public: a search reads it, as a position costs too much to make at every node. */
  readonly state: GameState;
  private readonly setup: ResolvedSetup;
  private readonly rules: readonly Rule[];

  constructor(state: GameState, setup: ResolvedSetup, rules: readonly Rule[]) {
    this.state = state;
    this.setup = setup;
    this.rules = rules;
  }

  get turn(): number {
    return this.state.turn;
  }

  get over(): boolean {
    return this.state.over;
  }

  step(moves: readonly (Direction | null)[]): void {
    const { state } = this;
    if (!(Array.isArray as (value: unknown) => boolean)(moves)) {
      throw new InputError(`step takes a list with a move for each seat, not ${quote(moves)}.`);
    }
    if (this.over) return;

    countWork(state.snakes.length * (state.snakes.length + this.rules.length));
    state.beginStep(moves);
    runRules(this.rules, state);
  }

  events(): readonly GameEvent[] {
    return describeEvents(this.state);
  }

  safeMoves(seat: number): readonly Direction[] {
    return safeMoves(this.state, this.playerIn(seat));
  }

  /** Not public: lets a screen say why the game is over. */
  get endReason(): EndReason | null {
    return this.state.endReason;
  }

  /** Not public: what the twists from files have done so far, for a replay. */
  get twistRecords(): readonly TwistRecord[] {
    return this.setup.twists?.recordsOf(this.state) ?? [];
  }

  /** Not public: it is in the position too, which costs more to make. */
  get twistFailure(): TwistFailure | null {
    return this.setup.twists?.failureOf(this.state) ?? null;
  }

  /** Not public: lets those who run a game pass over dead seats without copying the position. */
  isAlive(seat: number): boolean {
    return this.state.players[seat]?.alive === true;
  }

  position(): Position {
    return describePosition(this.state);
  }

  observe(seat: number): Turn {
    return observe(this.state, this.playerIn(seat), this.setup);
  }

  clone(): RunningGame {
    return new RunningGame(this.state.clone(), this.setup, this.rules);
  }

  /** Not public: a copy that goes on under other twists of the same kinds. */
  cloneWith(setup: ResolvedSetup): RunningGame {
    return new RunningGame(this.state.clone(), setup, compileRecipe(setup).step);
  }

  save(): SavedGame {
    return serializeGame(this.state, this.setup);
  }

  private playerIn(seat: number): SnakeState {
    const { players } = this.state;
    const player = players[seat];
    if (player) return player;
    throw new InputError(`seat must be from 0 to ${players.length - 1}, not ${quote(seat)}.`);
  }
}
