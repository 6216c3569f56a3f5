import type { Cell, Position, Snake } from "../../../../bot-api/index.ts";
import { add, copy, remove } from "./bitboard.ts";
import type { CellGraph } from "./cell-graph.ts";
import type { SearchRules } from "./search-rules.ts";
import { MAX_STEPS, type SearchSnake, SearchState, US } from "./search-state.ts";
import { FULL_HEALTH, Terrain } from "./terrain.ts";

/** Any other snake is taken to stand still. */
const MAX_RIVALS = 4;
/** A snake that stays a ghost for longer is in nobody's way, and nobody is in its way. */
const GHOST_HORIZON = 4;
/** A trail of hazards can be crossed once it has faded to so many. */
const HARMLESS_TRAIL = 2;
const FOREVER = 1 << 24;

/** Turns the positions of one search into its states. */
export class PositionReader {
  /** For each snake of a state, its index in a position. */
  readonly seats: readonly number[];
  readonly rules: SearchRules;
  private readonly graph: CellGraph;
  private readonly seat: number;
  private readonly avoided: readonly Cell[];

  /** @param avoided Cells that are to count as walls. */
  constructor(
    graph: CellGraph,
    rules: SearchRules,
    root: Position,
    seat: number,
    avoided: readonly Cell[] = [],
  ) {
    this.graph = graph;
    this.rules = rules;
    this.seat = seat;
    this.avoided = avoided;
    const heads = root.snakes.map(({ body: [head] }) =>
      head ? graph.indexOf(head) : graph.outside,
    );
    const gapTo = (index: number): number => graph.distance(heads[seat] ?? 0, heads[index] ?? 0);
    const rivals = root.snakes
      .flatMap(({ alive }, index) => (alive && index !== seat ? [index] : []))
      .filter((index) => heads[index] !== graph.outside && !this.passesThrough(root, index))
      .sort((a, b) => gapTo(a) - gapTo(b));
    this.seats = [seat, ...rivals.slice(0, MAX_RIVALS)];
  }

  read(board: Position): SearchState {
    const { graph, rules, seats } = this;
    const walls = board.walls.concat(this.avoided);
    const terrain = new Terrain(graph, rules, { ...board, walls });
    const state = new SearchState(terrain, seats.length - 1);
    copy(terrain.floor, state.open);
    for (const { cell } of terrain.meals) add(state.food, cell);
    board.snakes.forEach((snake, index) => {
      const number = seats.indexOf(index);
      if (snake.alive && number >= 0) {
        this.readSnake(snake, state.snake(number), state);
        if (number !== US) state.livingRivals++;
      } else if (snake.alive ? !this.passesThrough(board, index) : rules.deadSnakesBlock) {
        for (const cell of snake.body) remove(state.open, graph.indexOf(cell));
      }
    });
    return state;
  }

  private passesThrough({ snakes }: Position, rival: number): boolean {
    return [this.seat, rival].some((index) => (snakes[index]?.ghostTurns ?? 0) > GHOST_HORIZON);
  }

  private readSnake({ body, health }: Snake, snake: SearchSnake, { open }: SearchState): void {
    const { graph, rules } = this;
    const path = new Int16Array(body.length + MAX_STEPS);
    const headIndex = body.length - 1;
    body.forEach((cell, segment) => (path[headIndex - segment] = graph.indexOf(cell)));
    let tailIndex = rules.tailBlocks === "always" ? 0 : 1;
    let stacked = 0;
    for (; tailIndex < headIndex && path[tailIndex] === path[tailIndex + 1]; tailIndex++) stacked++;
    for (let at = tailIndex; at <= headIndex; at++) remove(open, path[at] ?? 0);

    snake.isAlive = true;
    snake.head = path[headIndex] ?? 0;
    snake.length = body.length;
    snake.health = health ?? FULL_HEALTH;
    snake.path = path;
    snake.tailIndex = tailIndex;
    snake.headIndex = headIndex;
    snake.growth = rules.leavesTrails ? FOREVER : stacked;
    if (rules.tailsLeaveHazards) snake.growth += Math.max(0, body.length - HARMLESS_TRAIL);
  }
}
