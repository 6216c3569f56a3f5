import type { JSX } from "preact";
import { useEffect, useMemo, useState } from "preact/hooks";
import { levelOf } from "../../../../levels/level-file.ts";
import { nameOrDefault } from "../../../../levels/level-plan.ts";
import { PlayableLevel } from "../../../../levels/level.ts";
import { modeNamed, MODES } from "../../../../modes/index.ts";
import type { RoomSettings } from "../../../../protocol/rooms/routes.ts";
import type { OwnLevel } from "../../../lib/db/database.ts";
import { BUILT_IN_LEVELS, levelStore, ownLevels } from "../../../lib/db/level-store.ts";
import { hasFoodIn } from "../../../lib/twists/has-food.ts";
import { inspectTwist } from "../../../lib/twists/inspect-twist.ts";
import { TwistPicker } from "../../../lib/twists/TwistPicker.tsx";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { Select } from "../../../lib/ui/Select.tsx";
import { useAction } from "../../../lib/ui/use-action.tsx";
import { type Choices, OptionsForm } from "../../play/index.ts";
import { Checkbox } from "./Checkbox.tsx";
import type { SettingsDraft } from "./settings-draft.ts";

/** Those for a crowd come first. */
const ROOM_MODES = MODES.filter(({ players }) => players.max > 1).sort(
  (a, b) => b.players.max - a.players.max,
);

export function SettingsForm({ draft }: { draft: SettingsDraft }): JSX.Element {
  const settings = draft.settings.value;
  const text = settings?.level?.text;
  const levels = useMemo(() => (text === undefined ? [] : [new PlayableLevel(text)]), [text]);
  const [showsTwists, setShowsTwists] = useState(false);
  if (!settings) return <ErrorText error={draft.problem.value} />;

  const mode = modeNamed(settings.mode);
  const choices = {
    get value(): Choices {
      return { seats: [], options: settings.options };
    },
    set value({ options }: Choices) {
      draft.change({ options });
    },
  };
  return (
    <>
      <label class="setting">
        Mode
        <Select
          value={mode.id}
          options={ROOM_MODES.map(({ id, title, players }) => [
            id,
            `${title} (up to ${players.max})`,
          ])}
          onChoose={(id) => draft.change({ mode: id, options: {} })}
        />
      </label>
      <LevelField current={levels[0]} onChange={(level) => draft.change({ level })} />
      <OptionsForm key={mode.id} mode={mode} choices={choices} levels={levels} />
      <details class="twists" onToggle={(event) => setShowsTwists(event.currentTarget.open)}>
        <summary>
          <b>Twists</b> {settings.twists.length > 0 && `${settings.twists.length} on`}
        </summary>
        {showsTwists && (
          <TwistPicker
            value={settings.twists}
            hasFood={hasFoodIn(mode.id)}
            onChange={(twists) => draft.change({ twists })}
          />
        )}
      </details>
      <Checkbox
        label={`Fill up to ${Math.max(2, mode.players.default)} snakes with bots`}
        checked={settings.fillsWithBots}
        onChange={(fillsWithBots) => draft.change({ fillsWithBots })}
      />
      <Checkbox
        label="Lock the room"
        checked={settings.isLocked}
        onChange={(isLocked) => draft.change({ isLocked })}
      />
      <ErrorText error={draft.problem.value} />
    </>
  );
}

interface LevelFieldProps {
  current?: PlayableLevel;
  onChange: (level: RoomSettings["level"]) => void;
}

/** The room keeps a copy, which may have come from an earlier maker. */
function LevelField({ current, onChange }: LevelFieldProps): JSX.Element {
  useEffect(() => void levelStore.read(), []);
  const { run, problem } = useAction();
  const offered = [...ownLevels.value, ...BUILT_IN_LEVELS];
  const choose = async ({ plan }: OwnLevel): Promise<void> => {
    const level = levelOf(plan);
    onChange({ text: level.toJSON(), twists: await Promise.all(level.carried.map(inspectTwist)) });
  };
  const [STANDARD, CURRENT] = ["standard", "current"];
  return (
    <>
      <label class="setting">
        Board
        <Select
          value={current ? CURRENT : STANDARD}
          options={[
            [STANDARD, "Standard"],
            ...(current ? [[CURRENT, `${current.name} (chosen)`] as const] : []),
            ...offered.map(({ id, plan }) => [id, nameOrDefault(plan.name)] as const),
          ]}
          onChoose={(id) => {
            const level = offered.find((one) => one.id === id);
            if (level) run(() => choose(level));
            else if (id === STANDARD) onChange(null);
          }}
        />
      </label>
      {problem}
    </>
  );
}
