/** What a result in the Workshop depends on: the bot, its code and the game. */
import { type ResolvedSetup, storeSetup } from "../../../game/resolved-setup.ts";
import type { PlayerSpec } from "../../lib/bots/player-spec.ts";
import type { OwnBot } from "../../lib/db/database.ts";

/** A game that the open bot is tried in. */
export interface TrialGame {
  setup: ResolvedSetup;
  players: PlayerSpec[];
  /** The open bot's. */
  seat: number;
}

export interface RunInputs {
  /** The bot's id. */
  bot: string;
  source: string;
  /** The setup, the opponents with their code, and the budget, in a form that can be compared. */
  game: string;
}

/** `trial` is null if the game as it is set can't be played. */
export function runInputsOf(bot: OwnBot, trial: TrialGame | null, budget: number): RunInputs {
  const others = trial?.players.map(
    ({ bot: other }, seat) =>
      seat !== trial.seat && (other?.kind === "sandboxed" ? other.source : other?.name),
  );
  const game = JSON.stringify([trial && storeSetup(trial.setup), others, budget]);
  return { bot: bot.id, source: bot.source, game };
}

/** The most significant input that has changed since a result, or null if none has. */
export function changeSince(
  inputs: RunInputs,
  now: RunInputs | null,
): "bot" | "game" | "code" | null {
  if (inputs.bot !== now?.bot) return "bot";
  if (inputs.game !== now.game) return "game";
  return inputs.source === now.source ? null : "code";
}
