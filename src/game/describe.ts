/** Plain copies of the state, made only when somebody asks. */
import { directionOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import type { Cell, PortalKind, Position, Snake } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { writeFields } from "./field-values.ts";

const copyOf = ({ x, y }: Cell): Cell => ({ x, y });

export function describePosition(state: GameState): Position {
  const { board, grid, layout } = state;
  const { walls, hazards, portals } = board.plan;
  countWork(grid.food.length + walls.length + hazards.length + portals.length);
  const position: Position = {
    turn: state.turn,
    width: board.width,
    height: board.height,
    tickMs: state.tickMs,
    elapsedMs: state.elapsedMs,
    over: state.over,
    winners: state.winners?.slice() ?? [],
    snakes: state.snakes.map((snake) => describeSnake(state, snake)),
    food: grid.food.map(({ at, kind, points }) => ({
      x: board.xOf(at),
      y: board.yOf(at),
      kind,
      points,
    })),
    boosts: [],
    walls: walls.map(copyOf),
    hazards: hazards.map(copyOf),
    portals: portals.map(({ x, y, kind, to }) =>
      to ? { x, y, kind, to: copyOf(to) } : { x, y, kind },
    ),
    items: [],
    level: null,
  };
  if (grid.items.length > 0) describeItems(state, position);
  return writeFields(position, state, layout.game.public);
}

function describeItems({ board, grid, layout }: GameState, position: Position): void {
  countWork(grid.items.length * layout.itemKinds.length);
  for (const kind of layout.itemKinds) {
    const { name, shownAs, isSolid = false } = kind;
    for (const item of grid.items) {
      if (item.kind !== kind) continue;
      const { x, y } = board.cellOf(item.at);
      if (shownAs === "boost") position.boosts.push({ x, y });
      else if (shownAs === "portal") position.portals.push({ x, y, kind: name as PortalKind });
      else position.items.push({ x, y, kind: name, solid: isSolid });
    }
  }
}

export function describeSnake({ board, layout }: GameState, snake: SnakeState): Snake {
  countWork(snake.length + layout.snake.all.length);
  // A list that grows by pushing would first take room for 17.
  const body = new Array<Cell>(snake.length);
  for (let segment = 0; segment < body.length; segment++) {
    body[segment] = board.cellOf(snake.body.at(segment));
  }
  // The promised fields have their places already, as V8 is slow to add to an object.
  const described: Snake = {
    role: snake.role,
    alive: snake.alive,
    body,
    heading: directionOf(snake.heading),
    score: snake.score,
    health: null,
    ghostTurns: 0,
    confused: false,
    boosted: false,
    shining: false,
    death: snake.deathCause && { cause: snake.deathCause, by: snake.killer },
  };
  return writeFields(described, snake, layout.snake.public);
}
