/** What the setup bars of bots and of twists have in common. */
import type { JSX } from "preact";
import { useState } from "preact/hooks";
import { isTwistId } from "../../../twist-api/built-in-ids.ts";
import { infoOf } from "../../lib/twists/twist-words.ts";
import { TwistTiles } from "../../lib/twists/TwistTiles.tsx";
import { Dialog } from "../../lib/ui/Dialog.tsx";
import { IconButton } from "../../lib/ui/Icon.tsx";
import { DICE } from "../../lib/ui/tool-icons.ts";
import type { ChosenTwists, UnloadedTwist } from "./chosen-twists.ts";
import { useWorkbench } from "./workbench.ts";
import { seedText } from "./workshop-state.ts";

/** Few enough that a seed is short to read and to type. */
const RANDOM_SEEDS = 65_536;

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
      <IconButton icon={DICE} label="Another seed" onClick={reseed} />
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
  const { rerun } = useWorkbench();
  const [isOpen, setIsOpen] = useState(false);
  const { choices } = chosen;
  const names = twists.map((twist) => (isTwistId(twist) ? infoOf(twist).name : twist.file));
  const close = (): void => {
    setIsOpen(false);
    rerun();
  };
  return (
    <>
      <button class="button opponents" title={label} onClick={() => setIsOpen(true)}>
        <span>
          {label}: {names.join(", ") || "none"}
        </span>
      </button>
      {isOpen && (
        <Dialog title={label} onClose={close}>
          <form class="start-form" method="dialog">
            <TwistTiles
              chosen={always === undefined ? choices.value : [...new Set([...choices.value, always])]}
              onChange={(all) =>
                (choices.value = all.flatMap((one) =>
                  typeof one === "string" && one !== always ? one : [],
                ))
              }
            />
            <button class="button primary">Done</button>
          </form>
        </Dialog>
      )}
    </>
  );
}
