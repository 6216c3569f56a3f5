import type { JSX } from "preact";
import { useLayoutEffect, useMemo } from "preact/hooks";
import { CATALOGUE } from "../../bots/catalogue.ts";
import { OpenButton } from "../opening/OpenButton.tsx";
import { LevelShare } from "../own-levels/LevelShare.tsx";
import { levelStore, shownName } from "../own-levels/shelf.ts";
import type { OwnLevel } from "../storage/database.ts";
import { useWindowEvent } from "../ui/hooks.ts";
import { Icon, IconButton } from "../ui/Icon.tsx";
import { Page } from "../ui/Page.tsx";
import { useSaveKey } from "../ui/save-key.ts";
import { type Draft, draftOf } from "./draft.ts";
import { describeCursor, handlePageKey } from "./keys.ts";
import { LevelForm } from "./LevelForm.tsx";
import { ProblemList } from "./ProblemList.tsx";
import { Sheet } from "./Sheet.tsx";
import { testPlay, tryingBot } from "./test-play.ts";
import { BrushBar, Toolbox } from "./Toolbox.tsx";
import { adviceFor } from "./tools.ts";
import "../ui/full-window.css";
import "./level-editor.css";
import "./sheet.css";
import "./side.css";

const UNDO = "M8.5 5L4 9.5 8.5 14M4 9.5h10.5a5 5 0 010 10H11";
const REDO = "M15.5 5L20 9.5 15.5 14M20 9.5H9.5a5 5 0 000 10H13";

export function LevelEditor({ level }: { level: OwnLevel }): JSX.Element {
  const draft = useMemo(() => draftOf(level), [level.id]);
  useLayoutEffect(() => draft.follow(level), [level]);
  useSaveKey(() => levelStore.isAllStored());
  useWindowEvent("keydown", (event) => handlePageKey(event, draft));
  return (
    <Page key={level.id} title="Editor" class="level-editor full-window">
      <TitleBar draft={draft} />
      <Toolbox draft={draft} />
      <BrushBar draft={draft} />
      <Sheet draft={draft} />
      <StatusLine draft={draft} />
      <PlayButtons draft={draft} />
      <div class="level-side">
        <LevelForm draft={draft} />
        <ProblemList draft={draft} />
        <BotChoice />
      </div>
    </Page>
  );
}

function TitleBar({ draft }: { draft: Draft }): JSX.Element {
  const { past, present, future } = draft.history.value;
  const name = shownName(present.name);
  return (
    <div class="title-bar">
      <a class="icon-button" href="#/levels" aria-label="All levels" title="All levels">
        <Icon name="back" />
      </a>
      <h1 dir="auto">{name}</h1>
      <IconButton icon={UNDO} label="Undo" disabled={!past.length} onClick={() => draft.undo()} />
      <IconButton icon={REDO} label="Redo" disabled={!future.length} onClick={() => draft.redo()} />
      <LevelShare name={name} plans={[present]} kind="level" />
      <OpenButton label="Open a file" />
    </div>
  );
}

/** With errors they still take a press, to say why not. */
function PlayButtons({ draft }: { draft: Draft }): JSX.Element {
  const isBarred = !draft.isPlayable.value;
  return (
    <div class="button-row play-buttons">
      <button
        class="button"
        aria-keyshortcuts="B"
        aria-disabled={isBarred}
        onClick={() => testPlay(draft, tryingBot.value)}
      >
        Watch a bot try it
      </button>
      <button
        class="button primary"
        aria-keyshortcuts="T"
        aria-disabled={isBarred}
        onClick={() => testPlay(draft)}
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
        value={tryingBot.value}
        onChange={(event) => (tryingBot.value = event.currentTarget.value)}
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

function StatusLine({ draft }: { draft: Draft }): JSX.Element {
  const refusal = draft.refusal.value;
  return (
    <div class="status-line">
      <p role="status" class={refusal ? "error" : ""}>
        {refusal || adviceFor(draft.brush.value, draft.plan.value)}
      </p>
      <p class="whereabouts">{describeCursor(draft)}</p>
      <p id="board-keys">
        Arrows move, <kbd>Space</kbd> draws, <kbd>Shift</kbd> drags, <kbd>Del</kbd> erases.{" "}
        <kbd>1</kbd> to <kbd>7</kbd> choose a tool. <kbd>T</kbd> plays, and comes back.
      </p>
    </div>
  );
}
