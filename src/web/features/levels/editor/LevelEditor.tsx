import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CATALOGUE } from "../../../../bots/catalogue.ts";
import { nameOrDefault } from "../../../../levels/level-plan.ts";
import type { OwnLevel } from "../../../lib/db/database.ts";
import { levelStore } from "../../../lib/db/level-store.ts";
import { OpenButton } from "../../../lib/sharing/OpenButton.tsx";
import { useWindowEvent } from "../../../lib/ui/hooks.ts";
import { Icon, IconButton } from "../../../lib/ui/Icon.tsx";
import { Page } from "../../../lib/ui/Page.tsx";
import { useSaveKey } from "../../../lib/ui/use-save-key.ts";
import { LevelShare } from "../shared/LevelShare.tsx";
import { DrawingArea } from "./DrawingArea.tsx";
import { type EditorState, editorStateOf } from "./editor-state.ts";
import { describeCursor, handlePageKey } from "./keys.ts";
import { LevelForm } from "./LevelForm.tsx";
import { ProblemList } from "./ProblemList.tsx";
import { testBot, testPlay } from "./test-play.ts";
import { BrushBar, Toolbox } from "./Toolbox.tsx";
import { adviceFor } from "./tools.ts";
import { TwistsCard } from "./TwistsCard.tsx";
import "../../../lib/ui/full-window.css";
import "./level-editor.css";
import "./drawing-area.css";
import "./sidebar.css";

const UNDO = "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11";
const REDO = "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 000 10H13";

export function LevelEditor({ level }: { level: OwnLevel }): JSX.Element {
  const editor = useMemo(() => editorStateOf(level), [level.id]);
  useLayoutEffect(() => editor.follow(level), [level]);
  useSaveKey(() => levelStore.isAllStored());
  useWindowEvent("keydown", (event) => handlePageKey(event, editor));
  return (
    <Page key={level.id} title="Editor" class="level-editor full-window">
      <TitleBar editor={editor} />
      <Toolbox editor={editor} />
      <BrushBar editor={editor} />
      <DrawingArea editor={editor} />
      <StatusLine editor={editor} />
      <PlayButtons editor={editor} />
      <div class="level-side">
        <LevelForm editor={editor} />
        <ProblemList editor={editor} />
        <TwistsCard editor={editor} />
        <BotChoice />
      </div>
    </Page>
  );
}

function TitleBar({ editor }: { editor: EditorState }): JSX.Element {
  const { past, present, future } = editor.history.value;
  const name = nameOrDefault(present.name);
  return (
    <div class="title-bar">
      <a class="icon-button" href="#/levels" aria-label="All levels" title="All levels">
        <Icon name="back" />
      </a>
      <h1 dir="auto">{name}</h1>
      <IconButton
        icon={UNDO}
        label="Undo"
        data-repeats
        disabled={!past.length}
        onClick={() => editor.undo()}
      />
      <IconButton
        icon={REDO}
        label="Redo"
        data-repeats
        disabled={!future.length}
        onClick={() => editor.redo()}
      />
      <LevelShare name={name} plans={[present]} kind="level" />
      <OpenButton label="Open a file" />
    </div>
  );
}

/** With errors they still take a press, to say why not. */
function PlayButtons({ editor }: { editor: EditorState }): JSX.Element {
  const isBlocked = !editor.isPlayable.value;
  return (
    <div class="button-row play-buttons">
      <button
        class="button"
        aria-keyshortcuts="B"
        aria-disabled={isBlocked}
        onClick={() => testPlay(editor, testBot.value)}
      >
        Watch a bot try it
      </button>
      <button
        class="button primary"
        aria-keyshortcuts="T"
        aria-disabled={isBlocked}
        onClick={() => testPlay(editor)}
      >
        <Icon name="play" />
        Play <kbd aria-hidden="true">T</kbd>
      </button>
    </div>
  );
}

function BotChoice(): JSX.Element {
  return (
    <label class="card bot-choice">
      Bot that tries it
      <select
        value={testBot.value}
        onChange={(event) => (testBot.value = event.currentTarget.value)}
      >
        {CATALOGUE.map(({ name, title, description }) => (
          <option key={name} value={name} title={description}>
            {title}
          </option>
        ))}
      </select>
    </label>
  );
}

function StatusLine({ editor }: { editor: EditorState }): JSX.Element {
  const actionError = editor.actionError.value;
  return (
    <div class="status-line">
      <p role="status" class={actionError ? "error" : ""}>
        {actionError || adviceFor(editor.brush.value, editor.plan.value)}
      </p>
      <p class="cursor-position">{describeCursor(editor)}</p>
      <p id="board-keys">
        Arrows move, <kbd>Space</kbd> draws, <kbd>Shift</kbd> drags, <kbd>Del</kbd> erases.{" "}
        <kbd>1</kbd> to <kbd>7</kbd> choose a tool. <kbd>T</kbd> plays, and comes back.
      </p>
    </div>
  );
}
