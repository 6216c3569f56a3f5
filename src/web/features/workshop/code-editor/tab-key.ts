import { acceptCompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/**
 * Tab indents only for somebody who is editing. For one who is tabbing through, or
 * who has pressed Escape, it moves the focus on as it does everywhere else.
 */
export function tabKey(): Extension {
  let isEditing = false;
  return [
    Prec.highest(
      EditorView.domEventObservers({
        keydown({ key }) {
          if (key !== "Tab" && key !== "Shift") isEditing = key !== "Escape";
        },
        click() {
          isEditing = true;
        },
        blur() {
          isEditing = false;
        },
      }),
    ),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isEditing && (acceptCompletion(view) || indentMore(view)),
        shift: (view) => isEditing && indentLess(view),
      },
    ]),
  ];
}
