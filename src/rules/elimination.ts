/** Battlesnake's collisions, which are judged after everybody has moved and eaten. */
import type { SnakeState } from "../engine/snake.ts";
import type { Rule, GameState } from "../engine/state.ts";

/** These go at once, so they are in nobody's way when bodies are judged. */
export const eliminateStarvedAndStrayed: Rule = (state) => {
  for (const player of state.players) {
    if (!player.alive) continue;
    if (player.health === 0) player.markForDeath("starved");
    else if (state.board.isWall(player.head)) player.markForDeath("wall");
    buryIfDoomed(state, player);
  }
};

/** All are judged before any goes, so a snake that dies here still kills. */
export const eliminateCollided: Rule = (state) => {
  let isAnyHit = false;
  for (const player of state.players) {
    if (!player.alive || state.grid.segmentsAt(player.head) === 1) continue;
    isAnyHit = true;
    if (player.body.covers(player.head, 1)) player.markForDeath("self", player);
    blameLongest(state, player, "snake", liesAcross);
    blameLongest(state, player, "head-on", winsHeadOn);
  }
  if (isAnyHit) for (const player of state.players) buryIfDoomed(state, player);
};

type Harms = (other: SnakeState, victim: SnakeState) => boolean;

const liesAcross: Harms = (other, victim) => other.body.covers(victim.head, 1);
const winsHeadOn: Harms = (other, victim) =>
  other.head === victim.head && other.length >= victim.length;

/** Of equally long culprits, the first by seat. */
function blameLongest(
  state: GameState,
  victim: SnakeState,
  cause: "snake" | "head-on",
  harms: Harms,
): void {
  let culprit: SnakeState | null = null;
  for (const other of state.players) {
    if (other === victim || !other.alive || other.length <= (culprit?.length ?? 0)) continue;
    if (harms(other, victim)) culprit = other;
  }
  if (culprit) victim.markForDeath(cause, culprit);
}

function buryIfDoomed(state: GameState, player: SnakeState): void {
  if (player.alive && !player.survives) state.bury(player, player.head);
}
