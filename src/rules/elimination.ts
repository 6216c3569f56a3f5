/** Battlesnake's collisions, which are judged after everybody has moved and eaten. */
import { type Rule, withState } from "../engine/rule.ts";
import type { SnakeState } from "../engine/snake.ts";
import type { GameState } from "../engine/state.ts";
import { markIfOnObstacle } from "./collisions.ts";
import { health } from "./common-fields.ts";

/** These go at once, so they are in nobody's way when bodies are judged. */
export const eliminateStarvedOrOffFloor = withState([health], (state) => {
  for (const player of state.living) {
    if (player.get(health) === 0) player.markForDeath("starved");
    else markIfOnObstacle(state, player, player.head);
    killIfMarked(state, player);
  }
});

/** All are judged before any goes, so a snake that dies here still kills. */
export const eliminateCollided: Rule = (state) => {
  let isAnyHit = false;
  for (const player of state.living) {
    if (state.grid.segmentsAt(player.head) === 1) continue;
    isAnyHit = true;
    if (player.body.covers(player.head, 1)) player.markForDeath("self", player);
    blameLongest(state, player, "snake", liesAcross);
    blameLongest(state, player, "head-on", winsHeadOn);
  }
  if (isAnyHit) for (const player of state.living) killIfMarked(state, player);
};

type Harms = (other: SnakeState, victim: SnakeState) => boolean;

const liesAcross: Harms = (other, victim) => other.body.covers(victim.head, other.alive ? 1 : 0);
const winsHeadOn: Harms = (other, victim) =>
  other.head === victim.head && (other.role === "enemy" || other.length >= victim.length);

/** Of equally long culprits, the first by seat. */
function blameLongest(
  state: GameState,
  victim: SnakeState,
  cause: "snake" | "head-on",
  harms: Harms,
): void {
  let culprit: SnakeState | null = null;
  for (const other of state.snakes) {
    // Battlesnake's rules pass over an enemy that a given position has, and that nothing steers.
    const isInPlay = state.blocks(other) && (other.role === "player" || other.moves);
    if (other === victim || !isInPlay || other.length <= (culprit?.length ?? 0)) continue;
    if (harms(other, victim)) culprit = other;
  }
  if (culprit) victim.markForDeath(cause, culprit);
}

function killIfMarked(state: GameState, player: SnakeState): void {
  if (!player.survives) state.kill(player, player.head);
}
