/** What the editor needs for Python. It is fetched with the first Python bot that is opened. */
import { closeCompletion, selectedCompletion } from "@codemirror/autocomplete";
import { localCompletionSource, pythonLanguage } from "@codemirror/lang-python";
import { Prec } from "@codemirror/state";
import { EditorView } from "@codemirror/view";
import { afterPythonDownload } from "../../../../lib/bots/interpreter-download.ts";
import type { EditorLanguage } from "../language-features.ts";
import { LanguageServiceClient } from "../language-service-client.ts";
import { hangingIndent } from "./hanging-indent.ts";
import { pythonIndenting } from "./indenting.ts";

/** Python's lines often end in a name. If that is whole, Enter begins a line as it always does. */
const enterAfterWholeName = Prec.highest(
  EditorView.domEventObservers({
    keydown({ key }, view) {
      const { state } = view;
      const word = state.wordAt(state.selection.main.head);
      const { label, apply } = selectedCompletion(state) ?? {};
      if (key === "Enter" && word && !apply && label === state.sliceDoc(word.from, word.to))
        closeCompletion(view);
    },
  }),
);

export const python: EditorLanguage = {
  syntax: pythonLanguage,
  extensions: [pythonIndenting, hangingIndent, enterAfterWholeName],
  localCompletions: localCompletionSource,
  service: new LanguageServiceClient(
    () => new Worker(new URL("./python-service-worker.ts", import.meta.url), { type: "module" }),
  ),
  // Ruff is a large download too, and the first game matters more.
  beforeChecking: afterPythonDownload,
};
