import type { ComponentChildren, JSX } from "preact";
import { useEffect, useState } from "preact/hooks";
import { botStore, keepVersion } from "../../lib/db/bot-store.ts";
import { entryKey } from "../../lib/db/entry-key.ts";
import { useWindowEvent } from "../../lib/ui/hooks.ts";
import { Page } from "../../lib/ui/Page.tsx";
import type { Tab } from "../../lib/ui/Tabs.tsx";
import { useSaveKey } from "../../lib/ui/use-save-key.ts";
import { requestPersistence } from "../backup/index.ts";
import { CodePane, type RejectedSource } from "./CodePane.tsx";
import { GamePane } from "./GamePane.tsx";
import { LessonCard } from "./LessonCard.tsx";
import { rerun, run, runOpenBot } from "./runs.ts";
import { useTestsAfterEveryEdit } from "./test-results.ts";
import { hasOwnWork, lesson, loadWorkshop, openBot } from "./workshop-state.ts";
import "../../lib/ui/full-window.css";
import "./workshop.css";

interface WorkshopProps {
  title?: string;
  /** Stands under the code. */
  footer?: ComponentChildren;
  moreTabs?: readonly Tab[];
  /** The editor marks its line while it holds that text. */
  rejected?: RejectedSource | null;
}

/** The editor on one side, and on the other the game with all that the bot did in it. */
export function Workshop({
  title = "Workshop",
  footer,
  moreTabs = [],
  rejected,
}: WorkshopProps): JSX.Element {
  const [isReady, setIsReady] = useState(false);
  const bot = isReady ? openBot.value : null;
  useEffect(() => void loadWorkshop().then(() => setIsReady(true)), []);
  useEffect(() => {
    if (bot && !run.peek()) rerun();
  }, [bot?.id]);
  useEffect(() => {
    // A competition's host keeps a copy.
    if (hasOwnWork.value && !entryKey) void requestPersistence();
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
      <h1 class="visually-hidden">Workshop</h1>
      {bot && lesson.value && <LessonCard key={bot.id} lesson={lesson.value} bot={bot} />}
      {bot && <CodePane bot={bot} rejected={rejected} footer={footer} />}
      {bot && <GamePane bot={bot} moreTabs={moreTabs} />}
    </Page>
  );
}
