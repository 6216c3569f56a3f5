import { acceptCompletion } from "@codemirror/autocomplete";
import { indentLess, indentMore } from "@codemirror/commands";
import { type Extension, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";

/**
 * Tab indents only for somebody who is at work in the code. For one who is passing through, or
 * who has pressed Escape, it moves the focus on as it does everywhere else.
 */
export function tabKey(): Extension {
  let isAtWork = false;
  return [
    Prec.highest(
      EditorView.domEventObservers({
        keydown({ key }) {
          if (key !== "Tab" && key !== "Shift") isAtWork = key !== "Escape";
        },
        click() {
          isAtWork = true;
        },
        blur() {
          isAtWork = false;
        },
      }),
    ),
    keymap.of([
      {
        key: "Tab",
        run: (view) => isAtWork && (acceptCompletion(view) || indentMore(view)),
        shift: (view) => isAtWork && indentLess(view),
      },
    ]),
  ];
}
