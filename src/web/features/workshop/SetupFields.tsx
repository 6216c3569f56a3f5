/** What the setup bars of bots and of twists have in common. */
import type { ComponentChildren, JSX } from "preact";
import { useState } from "preact/hooks";
import { MODES } from "../../../modes/index.ts";
import type { Mode } from "../../../modes/mode.ts";
import { isTwistId } from "../../../twist-api/built-in-ids.ts";
import type { TwistChoice } from "../../lib/twists/twist-choices.ts";
import { infoOf } from "../../lib/twists/twist-words.ts";
import { TwistTiles } from "../../lib/twists/TwistTiles.tsx";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { Select } from "../../lib/ui/Select.tsx";
import { DICE } from "../../lib/ui/tool-icons.ts";
import type { ChosenTwists, UnloadedTwist } from "./chosen-twists.ts";
import { useWorkbench } from "./workbench.ts";
import { seedText } from "./workshop-state.ts";

/** Few enough that a seed is short to read and to type. */
const RANDOM_SEEDS = 65_536;

interface ModeSelectProps {
  mode: Mode;
  disabled: boolean;
  onChoose: (id: string) => void;
}

export function ModeSelect({ mode, ...select }: ModeSelectProps): JSX.Element {
  const options = MODES.map(({ id, title }) => [id, title] as const);
  return <Select label="Mode" value={mode.id} options={options} {...select} />;
}

interface SetupButtonProps {
  title: string;
  /** On the button: what has been chosen. */
  text: string;
  disabled?: boolean;
  /** The fields of its form. */
  children: ComponentChildren;
}

/** Opens a part of the setup in a dialog. Closing that plays the game as it is then. */
export function SetupButton({ title, text, disabled, children }: SetupButtonProps): JSX.Element {
  const { rerun } = useWorkbench();
  const [isOpen, setIsOpen] = useState(false);
  const close = (): void => {
    setIsOpen(false);
    rerun();
  };
  return (
    <>
      <button
        class="button opponents"
        title={title}
        disabled={disabled}
        onClick={() => setIsOpen(true)}
      >
        <span>{text}</span>
      </button>
      {isOpen && (
        <Dialog title={title} onClose={close}>
          <form class="start-form" method="dialog" noValidate>
            {children}
            <button class="button primary">Done</button>
          </form>
        </Dialog>
      )}
    </>
  );
}

export function SeedField(): JSX.Element {
  const { rerun, runWithSeed } = useWorkbench();
  const reseed = (): void => runWithSeed(Math.floor(Math.random() * RANDOM_SEEDS));
  return (
    <>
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
      <IconButton icon={DICE} label="Another seed" data-repeats onClick={reseed} />
    </>
  );
}

interface TwistsButtonProps {
  label: string;
  chosen: ChosenTwists;
  /** Those that are played. */
  twists: readonly UnloadedTwist[];
  /** A choice that is on whatever is chosen. */
  always?: string;
}

/** Names the chosen twists, and opens their tiles. */
export function TwistsButton({ label, chosen, twists, always }: TwistsButtonProps): JSX.Element {
  const { choices } = chosen;
  const names = twists.map((twist) => (isTwistId(twist) ? infoOf(twist).name : twist.file));
  const choose = (all: readonly TwistChoice[]): void => {
    choices.value = all.flatMap((one) => (typeof one === "string" && one !== always ? one : []));
  };
  return (
    <SetupButton title={label} text={names.length > 0 ? `With ${names.join(", ")}` : label}>
      <TwistTiles
        chosen={always === undefined ? choices.value : [...new Set([...choices.value, always])]}
        onChange={choose}
      />
    </SetupButton>
  );
}
