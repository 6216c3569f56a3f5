/** A result in the Workshop answers one question: this bot, with this code, in this game. */
import { type ResolvedSetup, storeSetup } from "../../../game/setup.ts";
import type { Participant } from "../../play/seats.ts";
import type { OwnBot } from "../../storage/database.ts";

/** A game that the open bot is tried in. */
export interface Trial {
  setup: ResolvedSetup;
  participants: Participant[];
  /** The open bot's. */
  seat: number;
}

export interface Question {
  /** The bot's id. */
  bot: string;
  source: string;
  /** The setup, the opponents with their code, and the budget, in a form that can be compared. */
  game: string;
}

/** `trial` is null if the game as it is set can't be played. */
export function questionOf(bot: OwnBot, trial: Trial | null, budget: number): Question {
  const others = trial?.participants.map(
    (one, seat) => seat !== trial.seat && (one.source ?? one.bot),
  );
  const game = JSON.stringify([trial && storeSetup(trial.setup), others, budget]);
  return { bot: bot.id, source: bot.source, game };
}

/** The weightiest thing that has changed since a result's question was asked, or null if nothing has. */
export function changeSince(asked: Question, now: Question | null): "bot" | "game" | "code" | null {
  if (asked.bot !== now?.bot) return "bot";
  if (asked.game !== now.game) return "game";
  return asked.source === now.source ? null : "code";
}
