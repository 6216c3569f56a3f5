import { useSignal, useSignalEffect } from "@preact/signals";
import type { JSX } from "preact";
import { useRef } from "preact/hooks";
import type { StoredTwist } from "../../../game/twists/twist-program.ts";
import { ErrorText } from "../ui/ErrorText.tsx";
import { type TwistChoice, twistsOf } from "./twist-choices.ts";
import { TwistTiles } from "./TwistTiles.tsx";

interface TwistPickerProps {
  value: readonly StoredTwist[];
  /** One of the player's own comes as a file with its present text, once that has loaded. */
  onChange: (twists: StoredTwist[]) => void;
  /** False in a mode without food. */
  hasFood?: boolean;
}

/** The tiles, for a form that keeps whole twists, and so is not changed by their later edits. */
export function TwistPicker({ value, onChange, hasFood }: TwistPickerProps): JSX.Element {
  /** A choice that waits for a twist to load. */
  const pending = useSignal<TwistChoice[] | null>(null);
  const problem = useSignal<string | null>(null);
  const latest = useRef(onChange);
  latest.current = onChange;

  const choose = (choices: TwistChoice[]): void => {
    const twists = twistsOf(choices);
    pending.value = twists ? null : choices;
    problem.value = twists instanceof Error ? twists.message : null;
    if (Array.isArray(twists)) latest.current(twists);
  };
  useSignalEffect(() => {
    const choices = pending.value;
    if (choices && twistsOf(choices)) choose(choices);
  });

  return (
    <>
      <TwistTiles chosen={pending.value ?? value} onChange={choose} hasFood={hasFood} />
      <ErrorText error={problem.value} />
    </>
  );
}
