import { isolateHistory } from "@codemirror/commands";
import { Annotation, Compartment, EditorState, Prec } from "@codemirror/state";
import { EditorView, keymap } from "@codemirror/view";
import { basicSetup } from "codemirror";
import type { JSX } from "preact";
import { useLayoutEffect, useRef } from "preact/hooks";
import type { GuestKind } from "../../../../sandbox/guest.ts";
import type { Language } from "../../../../sandbox/languages.ts";
import { lazyModule } from "../../../lib/ui/lazy-module.ts";
import { faultLine, type LineFault, nearestLine, showFault } from "./fault-line.ts";
import { type EditorLanguage, languageFeatures } from "./language-features.ts";
import type { ServiceStatus } from "./language-service-client.ts";
import { tabKey } from "./tab-key.ts";
import { editorTheme } from "./theme.ts";
import { typescript } from "./typescript-editor.ts";
import "./code-editor.css";

interface Props {
  /** A new one starts a fresh document, with an empty undo history. */
  documentId: string;
  kind: GuestKind;
  language: Language;
  /** The author may yet choose the other language, so no service is fetched before they edit. */
  isTentative: boolean;
  /** If it differs from what the editor holds, it replaces that as one undoable change. */
  text: string;
  /** Is told of the author's edits only. */
  onChange: (text: string) => void;
  /** Ctrl+Enter, or Cmd+Enter. */
  onRun: (withShift: boolean) => void;
  fault: LineFault | null;
  /** Each new object moves the cursor to its line. */
  reveal: { line: number } | null;
}

const STATUS: Record<ServiceStatus, string> = {
  idle: "Suggestions are on once you edit",
  loading: "Loading suggestions…",
  ready: "Suggestions are on",
  unchecked: "Suggestions are on, but problems could not be checked",
  failed: "Suggestions could not be loaded",
};

const isExternalChange = Annotation.define<true>();
const languageSlot = new Compartment();

const usePython = lazyModule(() => import("./python/python-editor.ts"));

/** Until Python's code has been fetched, it is edited as plain text. */
function useEditorLanguage(language: Language): [EditorLanguage | null, ServiceStatus] {
  const loaded = usePython(language === "python");
  if (language === "typescript") return [typescript, typescript.service.status.value];
  if (loaded === null || loaded === "failed") return [null, loaded ?? "loading"];
  return [loaded.python, loaded.python.service.status.value];
}

/** An editor for the code of a bot or a twist. It fills its parent. */
export function CodeEditor(props: Props): JSX.Element {
  const { documentId, kind, isTentative, text, fault, reveal } = props;
  const [language, status] = useEditorLanguage(props.language);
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
    return () => view.destroy();
  }, [documentId]);

  useLayoutEffect(() => {
    if (language)
      editor.current?.dispatch({
        effects: languageSlot.reconfigure(languageFeatures(language, kind)),
      });
  }, [documentId, language]);

  useLayoutEffect(() => {
    if (!isTentative || editor.current?.hasFocus) language?.service.start(kind);
  }, [documentId, language, isTentative]);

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
        <span>{STATUS[status]}</span>
      </div>
    </div>
  );
}

function freshState(props: () => Props): EditorState {
  const runner = (withShift: boolean) => (): boolean => {
    props().onRun(withShift);
    return true;
  };
  const [run, shift] = [runner(false), runner(true)];
  return EditorState.create({
    doc: props().text,
    extensions: [
      Prec.highest(keymap.of(["Ctrl-Enter", "Meta-Enter"].map((key) => ({ key, run, shift })))),
      // The page opens a dropped file by itself, so its text must not land here too.
      EditorView.domEventHandlers({ drop: ({ dataTransfer }) => Boolean(dataTransfer?.files[0]) }),
      tabKey(),
      basicSetup,
      EditorView.lineWrapping,
      editorTheme,
      languageSlot.of([]),
      faultLine,
      EditorView.contentAttributes.of({
        "aria-label": `Your ${props().kind}'s code`,
        tabindex: "0",
      }),
      EditorView.updateListener.of(({ docChanged, transactions, state }) => {
        if (!docChanged || transactions.some((one) => one.annotation(isExternalChange))) return;
        props().onChange(state.doc.toString());
      }),
    ],
  });
}
