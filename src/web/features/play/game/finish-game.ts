/** A score counts only with a whole replay, so bots finish a game that its people have left. */
import { saveGame } from "../../../lib/scores/outbox.ts";
import { loadTwists } from "./load-twists.ts";
import { Match } from "./match.ts";
import {
  dropUnfinished,
  isOwner,
  saveUnfinished,
  type UnfinishedGame,
} from "./unfinished-games.ts";

/** Short enough that another game can be played meanwhile. */
const SLICE_MS = 4;
const STEPS_BETWEEN_SAVES = 5000;

/** If a bot or a twist can't be fetched, the game stays unfinished until the next visit. */
export async function finishGame(game: UnfinishedGame): Promise<void> {
  const match = await loadTwists(game.plan).then(
    (mirror) => new Match(game.plan, mirror),
    () => null,
  );
  if (!match) return;
  const { recording } = match;
  const saveProgress = (): boolean => {
    if (!isOwner(game.owner)) return false;
    const past = { ...game.plan.past, moves: recording.moves };
    saveUnfinished({ ...game, plan: { ...game.plan, past } });
    return true;
  };

  let isOurs = true;
  let savedAtTurn = recording.game.turn;
  while (isOurs && !match.over && match.failure === null) {
    await new Promise<void>((resolve) => setTimeout((match.onReady = resolve)));
    match.stepFor(SLICE_MS);
    if (recording.game.turn - savedAtTurn >= STEPS_BETWEEN_SAVES) {
      savedAtTurn = recording.game.turn;
      isOurs = saveProgress();
    }
  }
  match.release();
  // With its last move saved, any tab that takes it over now would store the very same game.
  if (!match.over || !saveProgress()) return;
  await saveGame(match.toReplay(game.plan.past, game.date), game.plan.setup);
  dropUnfinished(game.owner);
}
