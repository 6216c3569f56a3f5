/** Shows a fault from a game under the line at which it arose. */
import { type EditorState, type Line, StateEffect, StateField } from "@codemirror/state";
import { Decoration, type DecorationSet, EditorView, WidgetType } from "@codemirror/view";

export interface LineFault {
  /** Counted from 1. */
  line: number;
  message: string;
}

export const showFault = StateEffect.define<LineFault | null>();

class FaultNote extends WidgetType {
  private readonly message: string;

  constructor(message: string) {
    super();
    this.message = message;
  }

  toDOM(): HTMLElement {
    const note = document.createElement("div");
    return Object.assign(note, { className: "cm-faultNote", textContent: this.message });
  }
}

/** The code may have become shorter since the game was played. */
export function nearestLine({ doc }: EditorState, line: number): Line {
  return doc.line(Math.max(1, Math.min(doc.lines, line)));
}

function decorate(state: EditorState, { line, message }: LineFault): DecorationSet {
  const { from, to } = nearestLine(state, line);
  return Decoration.set([
    Decoration.line({ class: "cm-faultLine" }).range(from),
    Decoration.widget({ widget: new FaultNote(message), block: true, side: 1 }).range(to),
  ]);
}

export const faultLine = StateField.define<DecorationSet>({
  create: () => Decoration.none,
  update(shown, { effects, changes, state }) {
    const effect = effects.findLast((one): one is StateEffect<LineFault | null> =>
      one.is(showFault),
    );
    if (!effect) return shown.map(changes);
    return effect.value ? decorate(state, effect.value) : Decoration.none;
  },
  provide: (field) => EditorView.decorations.from(field),
});
