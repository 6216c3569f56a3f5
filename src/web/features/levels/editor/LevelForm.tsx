import type { JSX } from "preact";
import { MAX_SIDE, MIN_SIDE } from "../../../../engine/types.ts";
import { DEFAULT_LEVEL_NAME, LEVEL_LIMITS, type LevelPlan } from "../../../../levels/level-plan.ts";
import { Segmented } from "../../../lib/ui/Segmented.tsx";
import { DeferredNumberField } from "./DeferredNumberField.tsx";
import type { EditorState } from "./editor-state.ts";
import { resize } from "./edits.ts";

/** All about a level that is not drawn. */
export function LevelForm({ editor }: { editor: EditorState }): JSX.Element {
  const plan = editor.plan.value;
  const set = (changes: Partial<LevelPlan>, subject?: string): void =>
    editor.change({ ...editor.plan.value, ...changes }, subject);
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
  const sideField = (label: string, side: "width" | "height"): JSX.Element => (
    <DeferredNumberField
      level={editor.id}
      label={label}
      value={plan[side]}
      range={[MIN_SIDE, MAX_SIDE]}
      onSet={(cells) =>
        editor.change(resize(editor.plan.value, { ...editor.plan.value, [side]: cells }))
      }
    />
  );

  return (
    <section class="card level-form" aria-label="About the level">
      {textField("Name", "name", LEVEL_LIMITS.nameLength)}
      {textField("Author", "author", LEVEL_LIMITS.nameLength)}
      {textField("Hint for the player", "hint", LEVEL_LIMITS.hintLength)}
      {sideField("Width", "width")}
      {sideField("Height", "height")}
      <DeferredNumberField
        level={editor.id}
        label="Goal (food)"
        value={plan.goal}
        range={[1, LEVEL_LIMITS.goal]}
        onSet={(goal) => set({ goal })}
      />
      <DeferredNumberField
        level={editor.id}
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
