/** At a competition the organiser sets the game, and a bot's author picks only the opponents. */
import { batch, signal } from "@preact/signals";
import type { GameSettings } from "../../../protocol/competition/settings.ts";
import { listOf } from "../../../util/lists.ts";
import { COMPETITION_PREFIX, preference } from "../../lib/db/preference.ts";
import { choicesSchema, defaultOpponent, PERSON } from "../play/index.ts";

export const fixedGame = signal<GameSettings | null>(null);

export const fixedChoices = preference(`${COMPETITION_PREFIX}choices`, choicesSchema, {
  seats: [PERSON],
  options: {},
});

export function setFixedGame(game: GameSettings): void {
  const chosen = fixedChoices.peek().seats;
  const seats = listOf(game.seats, (seat) => chosen[seat] ?? defaultOpponent(seat));
  batch(() => {
    fixedGame.value = game;
    fixedChoices.value = { seats, options: game.options };
  });
}

/** They may be bots of a participant who has left this browser. */
export function resetFixedOpponents(): void {
  fixedChoices.value = { ...fixedChoices.peek(), seats: [PERSON] };
  if (fixedGame.value) setFixedGame(fixedGame.value);
}
