import type { Signal } from "@preact/signals";
import type { JSX } from "preact";
import { useMemo, useState } from "preact/hooks";
import { modeNamed, MODES } from "../../../../modes/index.ts";
import { COMPETITION_LIMITS } from "../../../../protocol/competition/limits.ts";
import {
  changedSettings,
  type CompetitionSettings,
  defaultSettings,
  isSameGame,
} from "../../../../protocol/competition/settings.ts";
import type { TwistProblem } from "../../../../protocol/competition/twists.ts";
import { changedOptions } from "../../../../replays/leaderboard.ts";
import { InputError } from "../../../../util/errors.ts";
import { hasFoodIn } from "../../../lib/twists/has-food.ts";
import { NumberField } from "../../../lib/ui/NumberField.tsx";
import { Select } from "../../../lib/ui/Select.tsx";
import { type Choices, OptionsForm, withOptionLabels } from "../../play/index.ts";
import { eventSettings } from "../shared/event-twists.ts";
import { describeRequestError } from "../../../lib/api/request-errors.ts";
import { twistRefusalOf } from "../shared/host-api.ts";
import { useAction, withoutReload } from "../../../lib/ui/use-action.tsx";
import { DeadlineForm } from "./DeadlineForm.tsx";
import { FirstLanguage } from "./FirstLanguage.tsx";
import { type PanelProps, sendChange } from "./organiser-api.ts";
import { Toggle } from "./Toggle.tsx";
import { TwistProblemText } from "./TwistProblemText.tsx";
import { TwistsField } from "./TwistsField.tsx";

/** A busy host can take long over its trial games, and saves the twists whether we wait or not. */
const TRIAL_TIMEOUT_MS = 5 * 60_000;

/** What has been typed and not yet saved. It lies over the host's settings. */
export type UnsavedSettings = Partial<CompetitionSettings>;

type SettingsProps = PanelProps & { draft: Signal<UnsavedSettings> };

export function SettingsPanel(props: SettingsProps): JSX.Element {
  const { settings } = props.competition;
  return (
    <div class="host-columns">
      {eventSettings.value && <GameForm {...props} settings={eventSettings.value} />}
      <section>
        <h2>Joining and submitting</h2>
        <FirstLanguage language={settings.language} />
        <DeadlineForm deadline={settings.deadline} />
        <Toggle
          label="Freeze submissions"
          help="No new version is accepted. The ladder plays on."
          isOn={settings.isFrozen}
          change={(isFrozen) => sendChange("PATCH", "/settings", { isFrozen })}
        />
        <Toggle
          label="Hide the arcade games"
          help="The pages offer only bot writing."
          isOn={!settings.showsArcade}
          change={(isHidden) => sendChange("PATCH", "/settings", { showsArcade: !isHidden })}
        />
      </section>
    </div>
  );
}

function GameForm({
  settings,
  overview,
  draft,
}: SettingsProps & { settings: CompetitionSettings }): JSX.Element {
  const { run, isBusy, problem } = useAction();
  const [refused, setRefused] = useState<{ sent: UnsavedSettings; why: TwistProblem } | null>(null);
  const [wasSaved, setWasSaved] = useState(false);
  const shown = { ...settings, ...draft.value };
  const { twists = [] } = shown;
  const mode = modeNamed(shown.mode);
  const usual = useMemo(
    () => changedOptions({ mode, options: defaultSettings(mode.id).options }),
    [mode],
  );
  const edit = (change: UnsavedSettings): void => {
    draft.value = { ...draft.value, ...change };
  };
  const chooseMode = (id: string): void => {
    const { options, seats } = id === settings.mode ? settings : defaultSettings(id);
    edit({ mode: id, options, seats });
  };
  const choices = {
    get value(): Choices {
      return { seats: [], options: changedOptions({ mode, options: shown.options }) };
    },
    set value({ options }: Choices) {
      // Left out, it would be the competition's usual limit, and not the mode's that the form shows.
      const maxTurns = mode.options.maxTurns?.default;
      // Options fit only their own mode, and another tab may change the host's before they are saved.
      edit({ mode: mode.id, seats: shown.seats, options: { maxTurns, ...options } });
    },
  };
  const save = async (): Promise<void> => {
    const sent = draft.value;
    try {
      await sendChange(
        "PATCH",
        "/settings",
        sent,
        twists.length > 0 ? TRIAL_TIMEOUT_MS : undefined,
      );
    } catch (cause) {
      const why = twistRefusalOf(cause);
      if (why) {
        setRefused({ sent, why });
        return;
      }
      const message = withOptionLabels(describeRequestError(cause), mode).replace(
        /^settings\.(\w+)/,
        "The $1",
      );
      throw new Error(message, { cause });
    }
    if (draft.value === sent) draft.value = {};
    setWasSaved(true);
  };
  const isEdited = Object.keys(draft.value).length > 0;

  return (
    <form onSubmit={withoutReload(() => run(save))}>
      <h2>The event and its game</h2>
      <label class="setting">
        Name
        <input
          type="text"
          required
          maxLength={COMPETITION_LIMITS.nameCharacters}
          value={shown.name}
          onInput={(event) => edit({ name: event.currentTarget.value })}
        />
      </label>
      <label class="setting">
        Mode
        <Select
          value={shown.mode}
          options={MODES.map(({ id, title }) => [id, title])}
          onChoose={chooseMode}
        />
      </label>
      <NumberField
        class="setting host-number"
        required
        label="Seats"
        help={`Bots in each ladder game.${mode.players.min === 1 ? " With 1, each plays alone for its score." : ""}`}
        range={[mode.players.min, Math.min(COMPETITION_LIMITS.seats, mode.players.max)]}
        value={shown.seats}
        onInput={(event) => edit({ seats: event.currentTarget.valueAsNumber })}
      />
      <NumberField
        class="setting host-number"
        required
        label="Budget"
        help="The work that a bot may do for a move. More slows the ladder."
        range={[1, COMPETITION_LIMITS.budget]}
        value={shown.budget}
        onInput={(event) => edit({ budget: event.currentTarget.valueAsNumber })}
      />
      <OptionsForm mode={mode} choices={choices} usual={usual} />
      <TwistsField
        twists={twists}
        onChange={(chosen) => edit({ twists: chosen })}
        hasFood={hasFoodIn(mode.id)}
      />
      <div class={isEdited ? "host-stack host-unsaved" : "host-stack"}>
        {overview.games > 0 && changesGame(settings, draft.value) && (
          <p class="host-warning" role="status">
            This changes the game, so the ratings start afresh. Everyone keeps their bot.
          </p>
        )}
        {problem}
        {refused?.sent === draft.value && (
          <TwistProblemText problem={refused.why} twists={twists} />
        )}
        <div class="host-buttons">
          <button class="button primary" disabled={!isEdited}>
            Save
          </button>
          {isEdited && (
            <button type="button" class="button quiet" onClick={() => (draft.value = {})}>
              Discard the changes
            </button>
          )}
          <span class="host-good" role="status">
            {wasSaved && !isEdited && "Saved."}
            {isBusy && isEdited && twists.length > 0 && "Trying the twists…"}
          </span>
        </div>
      </div>
    </form>
  );
}

function changesGame(settings: CompetitionSettings, draft: UnsavedSettings): boolean {
  try {
    return !isSameGame(settings, changedSettings(settings, draft));
  } catch (error) {
    // It can't be saved as it is, and trying will say why.
    if (error instanceof InputError) return false;
    throw error;
  }
}
