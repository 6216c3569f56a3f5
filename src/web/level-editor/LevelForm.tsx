import type { JSX } from "preact";
import { useEffect, useId, useState } from "preact/hooks";
import { MAX_SIDE, MIN_SIDE } from "../../engine/vocabulary.ts";
import { DEFAULT_LEVEL_NAME, LEVEL_LIMITS, type LevelPlan } from "../../levels/level-plan.ts";
import { Segmented } from "../ui/Segmented.tsx";
import type { Draft } from "./draft.ts";
import { resize } from "./edits.ts";

/** All about a level that is not drawn. */
export function LevelForm({ draft }: { draft: Draft }): JSX.Element {
  const plan = draft.plan.value;
  const set = (changes: Partial<LevelPlan>, subject?: string): void =>
    draft.change({ ...draft.plan.value, ...changes }, subject);
  const textField = (label: string, key: "name" | "author" | "hint", max: number): JSX.Element => (
    <label class="field wide">
      {label}
      <input
        type="text"
        dir="auto"
        maxLength={max}
        value={plan[key]}
        onInput={(event) => set({ [key]: event.currentTarget.value }, key)}
        onBlur={() => draft.plan.value.name.trim() || set({ name: DEFAULT_LEVEL_NAME }, "name")}
      />
    </label>
  );
  const sideField = (label: string, side: "width" | "height"): JSX.Element => (
    <NumberField
      label={label}
      value={plan[side]}
      range={[MIN_SIDE, MAX_SIDE]}
      onSet={(cells) => draft.change(resize(plan, { ...plan, [side]: cells }))}
    />
  );

  return (
    <section class="card level-form" aria-label="About the level">
      {textField("Name", "name", LEVEL_LIMITS.nameLength)}
      {textField("Author", "author", LEVEL_LIMITS.nameLength)}
      {textField("Hint for the player", "hint", LEVEL_LIMITS.hintLength)}
      {sideField("Width", "width")}
      {sideField("Height", "height")}
      <NumberField
        label="Goal (food)"
        value={plan.goal}
        range={[1, LEVEL_LIMITS.goal]}
        onSet={(goal) => set({ goal })}
      />
      <NumberField
        label="Speed (ms a step)"
        value={plan.tickMs}
        range={[1, LEVEL_LIMITS.tickMs]}
        onSet={(tickMs) => set({ tickMs })}
        onClear={() => set({ tickMs: null })}
      />
      <Segmented
        label="Edges"
        choices={["Wrap round", "Solid"]}
        chosen={plan.edges === "wrap" ? 0 : 1}
        onChoose={(index) => set({ edges: index === 0 ? "wrap" : "solid" })}
      />
    </section>
  );
}

interface NumberFieldProps {
  label: string;
  value: number | null;
  range: readonly [min: number, max: number];
  onSet: (value: number) => void;
  /** For a field that may be left empty. */
  onClear?: () => void;
}

/** It takes effect once typed in full: on its way to 40, a width of 4 would cut the level off. */
function NumberField({ label, value, range, onSet, onClear }: NumberFieldProps): JSX.Element {
  const [min, max] = range;
  const id = useId();
  const [typed, setTyped] = useState<string | null>(null);
  const [isRefused, setRefused] = useState(false);
  const settle = (): void => {
    setTyped(null);
    setRefused(false);
  };
  useEffect(settle, [value]);
  const submit = ({ validity, value: text, valueAsNumber }: HTMLInputElement): void => {
    if (!validity.valid) {
      setRefused(true);
      return;
    }
    settle();
    if (text === "") onClear?.();
    else if (valueAsNumber !== value) onSet(valueAsNumber);
  };
  return (
    <div class="field">
      <label for={id}>{label}</label>
      <input
        id={id}
        type="number"
        min={min}
        max={max}
        required={!onClear}
        placeholder={onClear && "Default"}
        value={typed ?? value ?? ""}
        aria-invalid={isRefused}
        onInput={(event) => setTyped(event.currentTarget.value)}
        onChange={(event) => submit(event.currentTarget)}
      />
      {isRefused && (
        <small class="error" role="alert">
          Use a whole number from {min} to {max}.
        </small>
      )}
    </div>
  );
}
