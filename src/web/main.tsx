import { render } from "preact";
// First, so that each screen's own styles come after these.
import "./styles/tokens.css";
import "./styles/base.css";
import "./styles/controls.css";
import { App } from "./App.tsx";
import { watchForGamepads } from "./input/gamepad-watch.ts";
import { receiveFiles } from "./opening/receive.ts";
import { finishSettledGames } from "./play/current-game.ts";
import { prepareSound } from "./sound/prepare.ts";
import { sendWaitingGames } from "./storage/outbox.ts";
import { loadOwnBots, ownBots } from "./storage/own-bots.ts";
import { isServed } from "./storage/server.ts";

render(<App />, document.body);
prepareSound();
watchForGamepads();
receiveFiles();
finishSettledGames();
void loadOwnBots().then(async () => {
  // The full store follows other tabs, so that a seat never gets an old text of a bot.
  if (ownBots.peek().length > 0) await (await import("./own-bots/shelf.ts")).botStore.read();
});
void sendWaitingGames();
// A server needs no offline copy, and must never be hidden by one of its older self.
if (!isServed) void import("./offline.ts").then(({ keepForOffline }) => keepForOffline());
