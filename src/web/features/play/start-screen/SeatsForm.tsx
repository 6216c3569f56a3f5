import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { CATALOGUE } from "../../../../bots/catalogue.ts";
import type { Mode } from "../../../../modes/mode.ts";
import { choiceOfOwn, ownBots } from "../../../lib/db/own-bots.ts";
import { SeatSwatch } from "../../../lib/game-view/GameBoard.tsx";
import { MAX_PEOPLE } from "../../../lib/input/keys.ts";
import { Icon, IconButton } from "../../../lib/ui/Icon.tsx";
import {
  type Choices,
  defaultOpponent,
  MAX_PERSON_NAME_LENGTH,
  names,
  PERSON,
  rename,
} from "../game/choices.ts";

interface Candidate {
  seatChoice: string;
  label: string;
  description?: string;
}

interface SeatsFormProps {
  mode: Mode;
  choices: Signal<Choices>;
  /** The name of a bot that has the first seat, whatever the choices say. */
  first?: string;
  /** Who else may take a seat. */
  extra?: readonly Candidate[];
}

export function botCandidates(): Candidate[] {
  return [
    ...CATALOGUE.map(({ name, title, description }) => ({
      seatChoice: name,
      label: title.endsWith(")") ? title.replace(")", " bot)") : `${title} (bot)`,
      description,
    })),
    ...ownBots.value.map((bot) => ({
      seatChoice: choiceOfOwn(bot),
      label: `${bot.name} (yours)`,
    })),
  ];
}

/** Who takes each seat: a person or a bot. */
export function SeatsForm({ mode, choices, first, extra = [] }: SeatsFormProps): JSX.Element {
  const { seats } = choices.value;
  const setSeats = (changed: string[]): void => {
    choices.value = { ...choices.value, seats: changed };
  };
  const firstFree = first === undefined ? 0 : 1;
  const peopleBefore = (seat: number): number =>
    seats.slice(firstFree, seat).filter((seatChoice) => seatChoice === PERSON).length;
  const bots = [...botCandidates(), ...extra];

  const controlsOf = (seatChoice: string, seat: number): JSX.Element => (
    <>
      <select
        aria-label={`Seat ${seat + 1}`}
        value={seatChoice}
        onChange={(event) => setSeats(seats.with(seat, event.currentTarget.value))}
      >
        <option
          value={PERSON}
          disabled={seatChoice !== PERSON && peopleBefore(seats.length) === MAX_PEOPLE}
        >
          {peopleBefore(seat) === 0 ? "You" : "Friend"}
        </option>
        {/* Its bot may have been deleted since. */}
        {seatChoice !== PERSON && !bots.some((bot) => bot.seatChoice === seatChoice) && (
          <option value={seatChoice}>Choose…</option>
        )}
        {bots.map((bot) => (
          <option key={bot.seatChoice} value={bot.seatChoice} title={bot.description}>
            {bot.label}
          </option>
        ))}
      </select>
      {seatChoice === PERSON && peopleBefore(seat) > 0 && (
        <input
          type="text"
          aria-label={`Who is in seat ${seat + 1}`}
          value={names.value[peopleBefore(seat)]}
          maxLength={MAX_PERSON_NAME_LENGTH}
          spellcheck={false}
          onInput={(event) => rename(peopleBefore(seat), event.currentTarget.value)}
        />
      )}
      {seats.length > mode.players.min && (
        <IconButton
          icon="close"
          label={`Remove seat ${seat + 1}`}
          onClick={() => setSeats(seats.toSpliced(seat, 1))}
        />
      )}
    </>
  );

  return (
    <div class="setting seats" role="group" aria-label="Seats">
      <span aria-hidden="true">{mode.players.max > 1 ? "Seats" : "Seat"}</span>
      <div>
        {seats.map((seatChoice, seat) => (
          <div class="seat" key={seat}>
            <SeatSwatch seat={seat} />
            {seat < firstFree ? <bdi>{first}</bdi> : controlsOf(seatChoice, seat)}
          </div>
        ))}
        {seats.length < mode.players.max && (
          <button
            type="button"
            class="button quiet"
            data-repeats
            onClick={() => setSeats([...seats, defaultOpponent(seats.length)])}
          >
            <Icon name="plus" /> Add a friend or a bot
          </button>
        )}
      </div>
    </div>
  );
}
