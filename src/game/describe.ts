/** Plain copies of the state, made only when somebody asks. */
import { directionOf } from "../engine/heading.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { StateDeclaration } from "../engine/state-layout.ts";
import type { GameState } from "../engine/state.ts";
import type { Cell, GameEvent, PortalKind, Position, Snake, Turn } from "../engine/types.ts";
import { countWork } from "../engine/work.ts";
import { BOOST, boosted } from "../rules/boosts.ts";
import {
  bitten,
  confused,
  ghostTurns,
  health,
  hitWall,
  LEVEL_EXIT,
  levelProgress,
} from "../rules/common-fields.ts";
import { EDGE_EXIT } from "../rules/portals.ts";
import { shining } from "../rules/shining.ts";
import { writeFields } from "./field-values.ts";

/**
 * The public types promise these in every mode, whether or not its rules use them. New state does
 * not belong here: it is shown in the modes whose rules declare it.
 */
export const IN_EVERY_MODE: readonly StateDeclaration[] = [
  ...[health, ghostTurns, confused, boosted, shining, hitWall, bitten],
  ...[levelProgress, BOOST, EDGE_EXIT, LEVEL_EXIT],
];

/** Finding a segment's cell, and making an object for it. */
const WORK_PER_SEGMENT = 12;

const copyOf = ({ x, y }: Cell): Cell => ({ x, y });

export function describeEvents({ events }: GameState): GameEvent[] {
  return events.map((event) => ({ ...event, at: copyOf(event.at) }));
}

export function describePosition(state: GameState): Position {
  const { board, grid, layout } = state;
  const { walls, hazards, portals } = board.plan;
  countWork(grid.food.length + walls.length + hazards.length + portals.length);
  const level = state.get(levelProgress);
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
    level: level && { ...level },
  };
  if (grid.items.length > 0) describeItems(state, position);
  return writeFields(position, state, layout.game.extra.public);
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
      else {
        const { details } = item;
        const to = details?.to && { to: copyOf(details.to) };
        position.items.push({ x, y, kind: name, solid: isSolid, ...details, ...to });
      }
    }
  }
}

function describeSnake({ board, layout }: GameState, snake: SnakeState): Snake {
  countWork(WORK_PER_SEGMENT * snake.length + layout.snake.all.length);
  // A list that grows by pushing would first take room for 17.
  const body = new Array<Cell>(snake.length);
  for (let segment = 0; segment < body.length; segment++) {
    body[segment] = board.cellOf(snake.body.at(segment));
  }
  const described: Snake = {
    role: snake.role,
    alive: snake.alive,
    body,
    heading: directionOf(snake.heading),
    score: snake.score,
    health: snake.get(health),
    ghostTurns: snake.get(ghostTurns),
    confused: snake.get(confused),
    boosted: snake.get(boosted),
    shining: snake.get(shining),
    death: snake.deathCause && { cause: snake.deathCause, by: snake.killer },
  };
  if (described.death && snake.deathReason) described.death.reason = snake.deathReason;
  return writeFields(described, snake, layout.snake.extra.public);
}

/** A snake as its own bot sees it. */
export function describeYou(state: GameState, player: SnakeState): Turn["you"] {
  const snake = describeSnake(state, player);
  // Written out, as V8 is slow to spread an object or to add to one.
  const you: Turn["you"] = {
    role: snake.role,
    alive: snake.alive,
    body: snake.body,
    heading: snake.heading,
    score: snake.score,
    health: snake.health,
    ghostTurns: snake.ghostTurns,
    confused: snake.confused,
    boosted: snake.boosted,
    shining: snake.shining,
    death: snake.death,
    seat: player.index,
    head: state.board.cellOf(player.head),
    tail: state.board.cellOf(player.body.tail),
    length: player.length,
    hitWall: player.get(hitWall),
    bitten: player.get(bitten),
  };
  const { extra } = state.layout.snake;
  return writeFields(writeFields(you, player, extra.public), player, extra.self);
}
