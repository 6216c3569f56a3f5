/** What a page that embeds the Workshop may ask of it. The Workshop's signals stay its own. */
import { type GameSettings, isSameGame } from "../../../protocol/competition/settings.ts";
import { fixedGame, setFixedGame } from "./fixed-game.ts";
import { type RecordedRun, rerun, run, running, show } from "./runs.ts";
import { showTab } from "./workshop-state.ts";

/** Takes the choice of mode, options and budget away from the bot's author. */
export function fixGame(game: GameSettings): void {
  const before = fixedGame.peek();
  if (before && isSameGame(before, game)) return;
  setFixedGame(game);
  if (run.peek()) rerun();
}

/** Opens a game from elsewhere in the debugger. If `load` fails, the Workshop shows why. */
export async function debugGame(load: () => Promise<RecordedRun>): Promise<void> {
  run.peek()?.playback.pause();
  const played = await running.start(load);
  if (!played) return;
  show(played);
  showTab("This turn");
}
