import { computed, useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { changeBot } from "../../lib/db/bot-store.ts";
import type { OwnBot } from "../../lib/db/database.ts";
import { fileOf, languageOfBot } from "../../lib/db/own-bots.ts";
import { Icon } from "../../lib/ui/Icon.tsx";
import { BotBar } from "./BotBar.tsx";
import { keepBeforeForeignText } from "./change-language.ts";
import { CodeEditor } from "./code-editor/CodeEditor.tsx";
import type { LineFault } from "./code-editor/fault-line.ts";
import { ForeignCodeNotice, LanguageBar } from "./LanguageBar.tsx";
import { chosenLanguage, newBotLanguage } from "./new-bot-language.ts";
import { lineToReveal, run, running, runOpenBot, sourceOf } from "./runs.ts";
import { RunStatus } from "./RunStatus.tsx";
import { hasOwnWork, openBot } from "./workshop-state.ts";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

/** A newcomer is shown TypeScript before they have had the chance to choose Python. */
const isTentative = computed(
  () => chosenLanguage.value === null && newBotLanguage.value === "typescript" && !hasOwnWork.value,
);

/** A text of the bot that somebody else would not accept, and why. */
export interface RejectedSource {
  source: string;
  message: string;
  line?: number;
}

interface CodePaneProps {
  bot: OwnBot;
  rejected?: RejectedSource | null;
  footer: ComponentChildren;
}

export function CodePane({ bot, rejected, footer }: CodePaneProps): JSX.Element {
  const ownFault = useComputed(faultOnALine).value;
  const fault =
    rejected?.line !== undefined && rejected.source === bot.source
      ? { line: rejected.line, message: rejected.message }
      : ownFault;
  const edit = (source: string): void => {
    const edited = openBot.peek() ?? bot;
    keepBeforeForeignText(edited, source);
    changeBot(edited, { source });
  };
  // Or the editor would go to that line again when it is next shown.
  useLayoutEffect(() => () => (lineToReveal.value = null), [bot.id]);
  return (
    <section class="code-pane" aria-label="Code">
      <BotBar bot={bot} />
      <div class="code-box boxed">
        <LanguageBar bot={bot} />
        <ForeignCodeNotice bot={bot} />
        <CodeEditor
          language={languageOfBot(bot)}
          isTentative={isTentative.value}
          documentId={bot.id}
          text={bot.source}
          fault={fault}
          reveal={lineToReveal.value}
          onChange={edit}
          onRun={() => void runOpenBot()}
        />
      </div>
      <div class="run-bar">
        <button class="button primary" onClick={() => void runOpenBot()}>
          <Icon name="play" /> Run
        </button>
        <span class="shortcut" aria-hidden="true">
          <kbd>{IS_MAC ? "⌘" : "Ctrl"}</kbd>
          <kbd>Enter</kbd>
        </span>
        <RunStatus />
      </div>
      {footer}
    </section>
  );
}

/** Why the open bot did not load, or else its first fault, while its text is what it was then. */
function faultOnALine(): LineFault | null {
  const bot = openBot.value;
  const failure = running.failure.value;
  if (bot && failure?.line !== undefined && failure.file === fileOf(bot)) {
    return { line: failure.line, message: failure.message };
  }
  const last = run.value;
  const answers = last && sourceOf(last) === bot?.source ? last.answers : [];
  const { line, fault } = answers.find((answer) => answer.line !== undefined) ?? {};
  return line === undefined ? null : { line, message: fault ?? "" };
}
