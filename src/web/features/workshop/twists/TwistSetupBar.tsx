import type { JSX } from "preact";
import type { OwnTwist } from "../../../lib/db/database.ts";
import { choiceOfOwn } from "../../../lib/db/own-bots.ts";
import { Select } from "../../../lib/ui/Select.tsx";
import { botCandidates, OptionsForm, SeatsForm } from "../../play/index.ts";
import { ModeSelect, SeedField, SetupButton, TwistsButton } from "../SetupFields.tsx";
import { labelOf } from "../workshop-state.ts";
import { letBotTry } from "./twist-runs.ts";
import {
  chosenTester,
  companions,
  CURIOUS,
  lastTwistModeId,
  otherTwists,
  twistChoicesIn,
  twistTask,
  twistMode,
  twistOpponents,
} from "./twist-state.ts";

/** The mode, who plays, the other twists and the seed. A task sets all but the last. */
export function TwistSetupBar({ twist }: { twist: OwnTwist }): JSX.Element {
  const mode = twistMode.value;
  const isTaught = twistTask.value !== null;
  const choices = twistChoicesIn(mode);
  const opponents = twistOpponents.value.map(labelOf).join(", ");
  const chooseMode = (id: string): void => {
    lastTwistModeId.value = id;
    letBotTry();
  };
  return (
    <div class="setup-bar">
      <ModeSelect mode={mode} disabled={isTaught} onChoose={chooseMode} />
      {!isTaught && (
        <SetupButton
          title="Players and options"
          text={opponents ? `Against ${opponents}` : "Options"}
        >
          <SeatsForm mode={mode} choices={choices} first="You, or the bot that tries it" />
          <div class="setting">
            <span aria-hidden="true">Tried by</span>
            <Select
              label="The bot that tries it"
              value={chosenTester.value}
              options={[
                [CURIOUS, "Curious (goes for items too)"],
                ...botCandidates().map(({ seatChoice, label }) => [seatChoice, label] as const),
              ]}
              onChoose={(choice) => (chosenTester.value = choice)}
            />
          </div>
          <OptionsForm mode={mode} choices={choices} />
        </SetupButton>
      )}
      {!isTaught && (
        <TwistsButton
          label="Other twists"
          chosen={companions}
          twists={otherTwists.value}
          always={choiceOfOwn(twist)}
        />
      )}
      <SeedField />
    </div>
  );
}
