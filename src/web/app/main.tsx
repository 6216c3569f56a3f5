// First, so that each screen's own styles come after these.
import "../lib/ui/styles/tokens.css";
import "../lib/ui/styles/base.css";
import "../lib/ui/styles/controls.css";
import "./module-order.ts";
import { render } from "preact";
import {
  finishSettledGames,
  loadSoundsOnDemand,
  watchForGamepads,
} from "../features/play/index.ts";
import { isServed } from "../lib/api/server.ts";
import { ignoreDoubleClicks } from "../lib/browser/double-clicks.ts";
import { receiveFiles } from "../lib/browser/incoming-files.ts";
import { loadOwnBots, ownBots } from "../lib/db/own-bots.ts";
import { sendEarlierGames } from "../lib/scores/load-outbox.ts";
import { App } from "./App.tsx";

render(<App />, document.body);
loadSoundsOnDemand();
watchForGamepads();
ignoreDoubleClicks();
receiveFiles(
  (given) =>
    void import("../features/open-file/index.ts").then(({ openOrExplain }) => openOrExplain(given)),
);
finishSettledGames();
void loadOwnBots().then(async () => {
  // The full store syncs with other tabs, so that a seat never gets an old text of a bot.
  if (ownBots.peek().length > 0) await (await import("../lib/db/bot-store.ts")).botStore.read();
});
void sendEarlierGames();
// A server needs no offline copy, and must never be hidden by one of its older self.
if (!isServed)
  void import("./service-worker.ts").then(({ registerServiceWorker }) => registerServiceWorker());
