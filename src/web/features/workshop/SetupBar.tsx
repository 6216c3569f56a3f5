import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { MODES } from "../../../modes/index.ts";
import { versionsOf } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { Icon, IconButton } from "../../lib/ui/Icon.tsx";
import { BRACES, DICE } from "../../lib/ui/tool-icons.ts";
import { OptionsForm, SeatsForm } from "../play/index.ts";
import { fixedGame } from "./fixed-game.ts";
import { FixedGameRules } from "./FixedGameRules.tsx";
import { pasted } from "./pasted-position.ts";
import { PasteDialog } from "./PasteDialog.tsx";
import { rerun, shortRandomSeed } from "./runs.ts";
import {
  choicesIn,
  chooseMode,
  labelOf,
  lesson,
  mode,
  nameOfVersion,
  opponents,
  seatChoiceOfVersion,
  seedText,
} from "./workshop-state.ts";

/**
 * The mode, the opponents and the seed. A lesson sets the first two, and a competition all but who
 * plays.
 */
export function SetupBar({ bot }: { bot: OwnBot }): JSX.Element {
  const [isOpen, setIsOpen] = useState(false);
  const [isPasting, setIsPasting] = useState(false);
  const position = lesson.value ? null : pasted.value;
  const event = fixedGame.value;
  const players = event
    ? { min: event.seats, max: event.seats, default: event.seats }
    : mode.value.players;
  const choices = choicesIn(mode.value);
  const earlier = versionsOf(bot)
    .map((version) => ({ seatChoice: seatChoiceOfVersion(version), label: nameOfVersion(version) }))
    .reverse();
  const setSeed = (text: string): void => {
    seedText.value = text;
    rerun();
  };

  return (
    <div class="setup-bar">
      <select
        aria-label="Mode"
        value={mode.value.id}
        disabled={lesson.value !== null || event !== null}
        onChange={(event) => {
          chooseMode(event.currentTarget.value);
          rerun();
        }}
      >
        {MODES.map(({ id, title }) => (
          <option key={id} value={id}>
            {title}
          </option>
        ))}
      </select>
      {position ? (
        <button class="button opponents" title="Go back to whole games" onClick={dropPosition}>
          <span>Pasted turn {position.turn}</span>
          <span class="visually-hidden">: go back to whole games</span>
          <Icon name="close" />
        </button>
      ) : (
        <button
          class="button opponents"
          title="Opponents and options"
          disabled={lesson.value !== null}
          onClick={() => setIsOpen(true)}
        >
          <span>Opponents: {opponents.value.map(labelOf).join(", ") || "none"}</span>
        </button>
      )}
      {!lesson.value && !event && (
        <IconButton
          icon={BRACES}
          label="Paste a Battlesnake position"
          onClick={() => setIsPasting(true)}
        />
      )}
      <label>
        Seed
        <input
          type="text"
          inputMode="numeric"
          maxLength={32}
          value={seedText.value}
          onInput={(event) => (seedText.value = event.currentTarget.value)}
          onChange={rerun}
        />
      </label>
      <IconButton icon={DICE} label="Another seed" onClick={() => setSeed(shortRandomSeed())} />
      {isPasting && <PasteDialog onClose={() => setIsPasting(false)} />}
      {isOpen && (
        <Dialog
          title="Opponents and options"
          onClose={() => {
            setIsOpen(false);
            rerun();
          }}
        >
          <form class="start-form" method="dialog" noValidate>
            <SeatsForm
              mode={{ ...mode.value, players }}
              choices={choices}
              first={bot.name}
              extra={earlier}
            />
            {event ? (
              <FixedGameRules game={event} />
            ) : (
              <OptionsForm mode={mode.value} choices={choices} />
            )}
            <button class="button primary">Done</button>
          </form>
        </Dialog>
      )}
    </div>
  );
}

function dropPosition(): void {
  chooseMode(mode.peek().id);
  rerun();
}
