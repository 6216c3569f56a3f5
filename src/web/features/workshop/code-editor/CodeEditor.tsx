import { isolateHistory } from "@codemirror/commands";
import { typescriptLanguage } from "@codemirror/lang-javascript";
import { Annotation, EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import { faultLine, type LineFault, nearestLine, showFault } from "./fault-line.ts";
import { languageFeatures } from "./language-features.ts";
import { serviceStatus, startService } from "./language-service-client.ts";
import { tabKey } from "./tab-key.ts";
import { editorTheme } from "./theme.ts";
import "./code-editor.css";

interface Props {
  /** A new one starts a fresh document, with an empty undo history. */
  documentId: string;
  /** If it differs from what the editor holds, it replaces that as one undoable change. */
  text: string;
  /** Is told of the author's edits only. */
  onChange: (text: string) => void;
  /** Ctrl+Enter, or Cmd+Enter. */
  onRun: () => void;
  fault: LineFault | null;
  /** Each new object moves the cursor to its line. */
  reveal: { line: number } | null;
}

const STATUS = {
  loading: "Loading suggestions…",
  ready: "Suggestions are on",
  failed: "Suggestions could not be loaded",
};

const isExternalChange = Annotation.define<true>();

/** An editor for a bot's code. It fills its parent. */
export function CodeEditor(props: Props): JSX.Element {
  const { documentId, text, fault, reveal } = props;
  const host = useRef<HTMLDivElement>(null);
  const editor = useRef<EditorView | null>(null);
  const latest = useRef(props);
  latest.current = props;

  useLayoutEffect(() => {
    if (!host.current) return;
    // In a shadow root CodeMirror adopts its style sheets. Elsewhere it writes a style element,
    // which the server's content security policy forbids.
    const root = host.current.shadowRoot ?? host.current.attachShadow({ mode: "open" });
    const view = new EditorView({ root, parent: root, state: freshState(() => latest.current) });
    editor.current = view;
    startService();
    return () => view.destroy();
  }, [documentId]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || view.state.doc.eq(view.state.toText(text))) return;
    view.dispatch({
      changes: { from: 0, to: view.state.doc.length, insert: text },
      annotations: [isExternalChange.of(true), isolateHistory.of("full")],
    });
  }, [text]);

  useLayoutEffect(() => {
    editor.current?.dispatch({ effects: showFault.of(fault) });
  }, [documentId, fault?.line, fault?.message]);

  useLayoutEffect(() => {
    const view = editor.current;
    if (!view || !reveal) return;
    const anchor = nearestLine(view.state, reveal.line).from;
    view.dispatch({
      selection: { anchor },
      effects: EditorView.scrollIntoView(anchor, { y: "center" }),
    });
    view.focus();
  }, [reveal]);

  return (
    <div class="code-editor">
      {/* Outside the shadow root, typing would look like keys pressed on the page. */}
      <div ref={host} onKeyDown={(event) => event.stopPropagation()} />
      <div class="editor-status">
        <span class="key-help">Ctrl+Space suggests. Esc, then Tab, leaves the editor.</span>
        <span>{STATUS[serviceStatus.value]}</span>
      </div>
    </div>
  );
}

function freshState(props: () => Props): EditorState {
  const run = (): boolean => {
    props().onRun();
    return true;
  };
  return EditorState.create({
    doc: props().text,
    extensions: [
      Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run })))),
      // The page opens a dropped file as a bot of its own, so its text must not land here too.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files[0]) }),
      tabKey(),
      basicSetup,
      typescriptLanguage,
      EditorView.lineWrapping,
      editorTheme,
      languageFeatures,
      faultLine,
      EditorView.contentAttributes.of({ "aria-label": "Your bot's code", tabindex: "0" }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((one) => one.annotation(isExternalChange))) return;
        props().onChange(state.doc.toString());
      }),
    ],
  });
}
