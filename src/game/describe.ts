/** Plain copies of the state, made only when somebody asks. */
import { NO_CELL } from "../engine/board.ts";
import { directionOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import type { Cell, Portal, Position, Snake } from "../engine/types.ts";

const copyOf = ({ x, y }: Cell): Cell => ({ x, y });

export function describePosition(state: GameState): Position {
  const { board, grid } = state;
  return {
    turn: state.turn,
    width: board.width,
    height: board.height,
    tickMs: state.tickMs,
    elapsedMs: state.elapsedMs,
    over: state.over,
    winners: state.winners?.slice() ?? [],
    snakes: state.snakes.map((snake) => describeSnake(state, snake)),
    food: grid.food.map(({ spot, kind, points }) => ({
      x: board.xOf(spot),
      y: board.yOf(spot),
      kind,
      points,
    })),
    boosts: grid.boosts.map((spot) => board.cellOf(spot)),
    walls: board.plan.walls.map(copyOf),
    hazards: board.plan.hazards.map(copyOf),
    portals: describePortals(state),
    level: state.level && { ...state.level },
  };
}

export function describeSnake({ board }: GameState, snake: SnakeState): Snake {
  // A list that grows by pushing would first take room for 17.
  const body = new Array<Cell>(snake.length);
  for (let segment = 0; segment < body.length; segment++) {
    body[segment] = board.cellOf(snake.body.at(segment));
  }
  return {
    role: snake.role,
    alive: snake.alive,
    body,
    heading: directionOf(snake.heading),
    score: snake.score,
    health: snake.health,
    ghostTurns: snake.ghostTurns,
    confused: snake.confused,
    boosted: snake.boosted,
    shining: snake.shining,
    death: snake.deathCause && { cause: snake.deathCause, by: snake.killer },
  };
}

function describePortals({ board, exitPortal, nextLevelPortal }: GameState): Portal[] {
  const portals = board.plan.portals.map(({ x, y, kind, to }): Portal =>
    to ? { x, y, kind, to: copyOf(to) } : { x, y, kind },
  );
  if (exitPortal !== NO_CELL) portals.push({ ...board.cellOf(exitPortal), kind: "exit" });
  if (nextLevelPortal !== NO_CELL) {
    portals.push({ ...board.cellOf(nextLevelPortal), kind: "next-level" });
  }
  return portals;
}
