import { useComputed } from "@preact/signals";
import type { ComponentChildren, JSX } from "preact";
import { useLayoutEffect } from "preact/hooks";
import { CodeEditor } from "../../code-editor/CodeEditor.tsx";
import { changeBot } from "../../own-bots/shelf.ts";
import type { OwnBot } from "../../storage/database.ts";
import { fileOf } from "../../storage/own-bots.ts";
import { Icon } from "../../ui/Icon.tsx";
import { BotBar } from "./BotBar.tsx";
import { openBot } from "./desk.ts";
import { refused, revealed, run, running, runOpenBot, sourceOf } from "./runs.ts";
import { Summary } from "./Summary.tsx";

const IS_MAC = /Mac|iPhone|iPad/.test(navigator.userAgent);

export function CodePane({ bot, footer }: { bot: OwnBot; footer: ComponentChildren }): JSX.Element {
  const fault = useComputed(faultOnALine).value;
  const edit = (source: string): void => changeBot(openBot.peek() ?? bot, { source });
  // Or the editor would go to that line again when it is next shown.
  useLayoutEffect(() => () => (revealed.value = null), [bot.id]);
  return (
    <section class="code-pane" aria-label="Code">
      <BotBar bot={bot} />
      <div class="code-box">
        <CodeEditor
          documentId={bot.id}
          text={bot.source}
          label="Your bot's code"
          fault={fault}
          reveal={revealed.value}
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
        <Summary />
      </div>
      {footer}
    </section>
  );
}

/** Why the open bot did not load, or else its first fault, while its text is what it was then. */
function faultOnALine(): { line: number; message: string } | null {
  const bot = openBot.value;
  const refusal = refused.value;
  if (refusal?.line !== undefined && refusal.source === bot?.source) {
    return { line: refusal.line, message: refusal.message };
  }
  const failure = running.failure.value;
  if (bot && failure?.line !== undefined && failure.file === fileOf(bot)) {
    return { line: failure.line, message: failure.message };
  }
  const last = run.value;
  const answers = last && sourceOf(last) === bot?.source ? last.answers : [];
  const { line, fault } = answers.find((answer) => answer.line !== undefined) ?? {};
  return line === undefined ? null : { line, message: fault ?? "" };
}
