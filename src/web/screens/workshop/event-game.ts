/** At an event the organiser sets the game, and a bot's author picks only the opponents. */
import { batch, signal } from "@preact/signals";
import { listOf } from "../../../util/lists.ts";
import type { GameSettings } from "../../../protocol/competition/settings.ts";
import { choicesSchema, PERSON, usualOpponent } from "../../play/choices.ts";
import { EVENT_PREFIX, preference } from "../../storage/preference.ts";

export const eventGame = signal<GameSettings | null>(null);

export const eventChoices = preference(`${EVENT_PREFIX}choices`, choicesSchema, {
  seats: [PERSON],
  options: {},
});

export function setEventGame(game: GameSettings): void {
  const chosen = eventChoices.peek().seats;
  const seats = listOf(game.seats, (seat) => chosen[seat] ?? usualOpponent(seat));
  batch(() => {
    eventGame.value = game;
    eventChoices.value = { seats, options: game.options };
  });
}

/** They may be bots of a participant who has left this browser. */
export function forgetEventOpponents(): void {
  eventChoices.value = { ...eventChoices.peek(), seats: [PERSON] };
  if (eventGame.value) setEventGame(eventGame.value);
}
