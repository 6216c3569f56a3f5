import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { botStore, keepVersion } from "../../own-bots/shelf.ts";
import { entryKey } from "../../storage/entry-key.ts";
import { protectOwnWork } from "../../storage/persistence.ts";
import { useWindowEvent } from "../../ui/hooks.ts";
import { Page } from "../../ui/Page.tsx";
import { useSaveKey } from "../../ui/save-key.ts";
import type { Tab } from "../../ui/Tabs.tsx";
import { CodePane } from "./CodePane.tsx";
import { hasOwnWork, lesson, openBot, prepareDesk } from "./desk.ts";
import { GamePane } from "./GamePane.tsx";
import { LessonCard } from "./LessonCard.tsx";
import { run, runAfresh, runOpenBot } from "./runs.ts";
import { useTestsAfterEveryEdit } from "./test-results.ts";
import "../../ui/full-window.css";
import "./workshop.css";

interface WorkshopProps {
  title?: string;
  /** Stands under the code. */
  footer?: ComponentChildren;
  moreTabs?: readonly Tab[];
}

/** The editor on one side, and on the other the game with all that the bot did in it. */
export function Workshop({
  title = "Workshop",
  footer,
  moreTabs = [],
}: WorkshopProps): JSX.Element {
  const [isReady, setIsReady] = useState(false);
  const bot = isReady ? openBot.value : null;
  useEffect(() => void prepareDesk().then(() => setIsReady(true)), []);
  useEffect(() => {
    if (bot && !run.peek()) runAfresh();
  }, [bot?.id]);
  useEffect(() => {
    // An event's host keeps a copy.
    if (hasOwnWork.value && !entryKey) void protectOwnWork();
  }, [hasOwnWork.value]);
  useSaveKey(() => {
    if (bot) keepVersion(bot);
    return botStore.isAllStored();
  });
  useTestsAfterEveryEdit();
  // The editor handles this itself, and then nothing is left to do here.
  useWindowEvent("keydown", (event) => {
    if (event.key !== "Enter" || !(event.ctrlKey || event.metaKey) || event.defaultPrevented)
      return;
    event.preventDefault();
    void runOpenBot();
  });

  return (
    <Page title={title} class="workshop full-window">
      <h1 class="unseen">Workshop</h1>
      {bot && lesson.value && <LessonCard key={bot.id} lesson={lesson.value} bot={bot} />}
      {bot && <CodePane bot={bot} footer={footer} />}
      {bot && <GamePane bot={bot} moreTabs={moreTabs} />}
    </Page>
  );
}
