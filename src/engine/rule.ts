import type { StateDeclaration } from "./state-layout.ts";
import type { GameState } from "./state.ts";

/** One stage of an opening or of a step. A recipe is made of these. */
export interface Rule {
  (state: GameState): void;
  readonly declarations?: readonly StateDeclaration[];
}

/** A rule that uses these fields and kinds of item. A game has those that its rules declare. */
export function withState(
  declarations: readonly StateDeclaration[],
  run: (state: GameState) => void,
): Rule {
  return Object.assign(run, { declarations });
}
