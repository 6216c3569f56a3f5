/** A score counts only with a whole replay, so bots finish a game that its people have left. */
import { saveGame } from "../storage/outbox.ts";
import { Match } from "./match.ts";
import { dropUnfinished, isOwner, saveUnfinished, type UnfinishedGame } from "./unfinished.ts";

/** Short enough that another game can be played meanwhile. */
const SLICE_MS = 4;
const STEPS_BETWEEN_SAVES = 5000;

/** If a bot can't be fetched, the game stays unfinished until the next visit. */
export async function finishGame(game: UnfinishedGame): Promise<void> {
  const match = new Match(game.plan);
  const { recording } = match;
  const saveProgress = (): boolean => {
    if (!isOwner(game.owner)) return false;
    const past = { ...game.plan.past, moves: recording.moves };
    saveUnfinished({ ...game, plan: { ...game.plan, past } });
    return true;
  };

  let isOurs = true;
  const goesOn = (): boolean => isOurs && !match.over && match.failure === null;
  while (goesOn()) {
    await new Promise<void>((resolve) => setTimeout((match.onReady = resolve)));
    const deadline = performance.now() + SLICE_MS;
    while (goesOn() && performance.now() < deadline && match.botsAreReady()) {
      match.step(() => null);
      if (recording.game.turn % STEPS_BETWEEN_SAVES === 0) isOurs = saveProgress();
    }
  }
  match.dismissBots();
  // With its last move saved, any tab that takes it over now would store the very same game.
  if (!match.over || !saveProgress()) return;
  await saveGame(match.toReplay(game.plan.past, game.date));
  dropUnfinished(game.owner);
}
