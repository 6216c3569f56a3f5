import type { JSX } from "preact";
import { MAX_SIDE, MIN_SIDE } from "../../../../engine/types.ts";
import { LEVEL_LIMITS } from "../../../../levels/level-limits.ts";
import { DEFAULT_LEVEL_NAME, type LevelPlan } from "../../../../levels/level-plan.ts";
import { Segmented } from "../../../lib/ui/Segmented.tsx";
import { DeferredNumberField } from "./DeferredNumberField.tsx";
import type { EditorState } from "./editor-state.ts";
import { resize } from "./edits.ts";

type NumberKey = "width" | "height" | "goal" | "tickMs";

/** All about a level that is not drawn. */
export function LevelForm({ editor }: { editor: EditorState }): JSX.Element {
  const plan = editor.plan.value;
  const set = (changes: Partial<LevelPlan>, subject?: string): void => {
    const resized = resize(editor.plan.value, { ...editor.plan.value, ...changes });
    editor.change({ ...resized, ...changes }, subject);
  };
  const textField = (label: string, key: "name" | "author" | "hint", max: number): JSX.Element => (
    <label class="field wide">
      {label}
      <input
        type="text"
        dir="auto"
        maxLength={max}
        value={plan[key]}
        onInput={(event) => set({ [key]: event.currentTarget.value }, key)}
        onBlur={() => editor.plan.value.name.trim() || set({ name: DEFAULT_LEVEL_NAME }, "name")}
      />
    </label>
  );
  const numberField = (label: string, key: NumberKey, min: number, max: number): JSX.Element => (
    <DeferredNumberField
      level={editor.id}
      label={label}
      value={plan[key]}
      range={[min, max]}
      isOptional={key === "tickMs"}
      onSet={(value) => set({ [key]: value })}
    />
  );

  return (
    <section class="card level-form" aria-label="About the level">
      {textField("Name", "name", LEVEL_LIMITS.nameLength)}
      {textField("Author", "author", LEVEL_LIMITS.nameLength)}
      {textField("Hint for the player", "hint", LEVEL_LIMITS.hintLength)}
      {numberField("Width", "width", MIN_SIDE, MAX_SIDE)}
      {numberField("Height", "height", MIN_SIDE, MAX_SIDE)}
      {numberField("Goal (food)", "goal", 1, LEVEL_LIMITS.goal)}
      {numberField("Speed (ms a step)", "tickMs", 1, LEVEL_LIMITS.tickMs)}
      <Segmented
        label="Edges"
        choices={["Wrap round", "Solid"]}
        chosen={plan.edges === "wrap" ? 0 : 1}
        onChoose={(index) => set({ edges: index === 0 ? "wrap" : "solid" })}
      />
    </section>
  );
}
