import { type Range } from "@codemirror/state";
import { Decoration, EditorView } from "@codemirror/view";

const HANG = 2;
/** Deeper than this, a phone would have no room left for the text. */
const MAX_COLUMNS = 14;
/** CodeMirror's own. */
const LINE_PADDING = "6px";

/** The rest of a wrapped line stands further in than its start, or it would seem to end the block. */
export const hangingIndent = EditorView.decorations.of(({ state, viewport }) => {
  const lines: Range<Decoration>[] = [];
  for (let at = viewport.from; at <= viewport.to;) {
    const { from, to, text } = state.doc.lineAt(at);
    const columns = Math.min(text.search(/\S|$/) + HANG, MAX_COLUMNS);
    const style = `padding-left: calc(${LINE_PADDING} + ${columns}ch); text-indent: -${columns}ch`;
    // A negative indent would move the tab stops.
    if (!text.includes("\t")) lines.push(Decoration.line({ attributes: { style } }).range(from));
    at = to + 1;
  }
  return Decoration.set(lines);
});
