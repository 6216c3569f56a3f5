import type { JSX } from "preact";
import { modeNamed } from "../../../modes/index.ts";
import type { GameSettings } from "../../../protocol/competition/settings.ts";
import { changedOptions } from "../../../replays/leaderboard.ts";

/** How a competition's game differs from its mode's usual one. */
export function FixedGameRules({ game }: { game: GameSettings }): JSX.Element {
  const mode = modeNamed(game.mode);
  const changed = Object.entries(changedOptions({ mode, options: game.options }));
  return (
    <p class="faint">
      The organiser has set the game: {mode.title}, with a budget of {game.budget}
      {changed.map(([name, value]) => `, ${name} ${JSON.stringify(value)}`)}.
    </p>
  );
}
