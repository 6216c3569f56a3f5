/** A snake that has just come onto the board is a ghost for a while, and nothing can crash it. */
import { type CellIndex, NO_CELL } from "../engine/board.ts";
import { type Heading, HEADINGS } from "../engine/heading.ts";
import { number } from "../engine/option.ts";
import type { Rule } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { collide, markIfOnObstacle } from "./collisions.ts";
import { ghostTurns } from "./common-fields.ts";
import { advanceSnakes } from "./movement.ts";
import { passPortals } from "./portals.ts";
import { steer } from "./steering.ts";

export const protectionOptions = {
  protectedTurns: number("Protection", 0, 1000, "Steps for which a new snake can't crash."),
};

export function protectAll(turns: number): Rule {
  return ({ players }) => players.forEach((player) => player.set(ghostTurns, turns));
}

function ghostsOf(state: GameState): SnakeState[] {
  return state.players.filter((player) => player.alive && player.get(ghostTurns) > 0);
}

/** A ghost that heads for a wall goes straight on instead, or else turns aside. */
const deflectGhosts: Rule = (state) => {
  const isObstacle = (at: CellIndex): boolean =>
    state.isSolid(at) || state.board.isDeadlyHazard(at);
  for (const ghost of ghostsOf(state)) {
    const isOpen = (heading: Heading): boolean =>
      !ghost.isReverse(heading) && !isObstacle(state.board.landing(ghost.head, heading));
    ghost.command =
      [ghost.command ?? ghost.heading, ghost.heading, ...HEADINGS].find(isOpen) ?? null;
  }
};

const collideAsUsual = collide(false);

/** The others are judged as if the ghosts were not on the board. */
const collideWithoutGhosts: Rule = (state) => {
  const ghosts = ghostsOf(state).map((ghost) => ({ ghost, target: ghost.target }));
  for (const { ghost } of ghosts) {
    state.removeBody(ghost);
    state.setAlive(ghost, false);
    ghost.target = NO_CELL;
  }
  collideAsUsual(state);
  for (const { ghost, target } of ghosts) {
    state.placeBody(ghost, ghost.body.toArray(), ghost.heading);
    state.setAlive(ghost, true);
    ghost.target = target;
    if (ghost.moves) markIfOnObstacle(state, ghost, target);
  }
};

const countGhostsDown: Rule = ({ players }) => {
  for (const player of players) player.set(ghostTurns, Math.max(0, player.get(ghostTurns) - 1));
};

/** Like `moveOrCrash`, but ghosts pass through snakes, and snakes through ghosts. */
export const moveWithProtection: readonly Rule[] = [
  deflectGhosts,
  steer("ignored"),
  passPortals,
  collideWithoutGhosts,
  advanceSnakes,
  countGhostsDown,
];
