import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import type { OwnCode } from "../../lib/db/database.ts";
import { languageOfOwn } from "../../lib/db/own-bots.ts";
import { useWindowEvent } from "../../lib/ui/hooks.ts";
import { keepBeforeForeignText } from "./change-language.ts";
import { CodeEditor } from "./code-editor/CodeEditor.tsx";
import type { LineFault } from "./code-editor/fault-line.ts";
import { CodeBar } from "./CodeBar.tsx";
import { ForeignCodeNotice, LanguageBar } from "./LanguageBar.tsx";
import { chosenLanguage, newBotLanguage } from "./new-bot-language.ts";
import { lineToReveal, useWorkbench } from "./workbench.ts";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

interface CodePaneProps {
  item: OwnCode;
  fault: LineFault | null;
  /** Ctrl+Enter, or Cmd+Enter, anywhere on the page. */
  onRun: (withShift: boolean) => void;
  /** Stands under the code. */
  children: ComponentChildren;
}

export function CodePane({ item, fault, onRun, children }: CodePaneProps): JSX.Element {
  const { list } = useWorkbench();
  // A newcomer is shown TypeScript before they have had the chance to choose Python.
  const isTentative =
    chosenLanguage.value === null &&
    newBotLanguage.value === "typescript" &&
    !list.hasOwnWork.value;
  const edit = (source: string): void => {
    const edited = list.open.peek() ?? item;
    keepBeforeForeignText(list, edited, source);
    list.store.change(edited, { source });
  };
  // Or the editor would go to that line again when it is next shown.
  useLayoutEffect(() => () => (lineToReveal.value = null), [item.id]);
  // The editor handles this itself, and then nothing is left to do here.
  useWindowEvent("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented)
      return;
    event.preventDefault();
    onRun(event.shiftKey);
  });
  return (
    <section class="code-pane" aria-label="Code">
      <CodeBar item={item} />
      <div class="code-box boxed">
        <LanguageBar item={item} />
        <ForeignCodeNotice item={item} />
        <CodeEditor
          kind={list.kind}
          language={languageOfOwn(item)}
          isTentative={isTentative}
          documentId={item.id}
          text={item.source}
          fault={fault}
          reveal={lineToReveal.value}
          onChange={edit}
          onRun={onRun}
        />
      </div>
      {children}
    </section>
  );
}

export function RunShortcut({ withShift = false }: { withShift?: boolean }): JSX.Element {
  return (
    <span class="shortcut" aria-hidden="true">
      <kbd>{IS_MAC ? "⌘" : "Ctrl"}</kbd>
      {withShift && <kbd>Shift</kbd>}
      <kbd>Enter</kbd>
    </span>
  );
}
