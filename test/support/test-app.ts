import { onTestFinished } from "vitest";
import { createApp } from "../../src/server/app.ts";
import runCheck from "../../src/server/scores/check-replay-worker.ts";
import { ScoreStore } from "../../src/server/scores/score-store.ts";
import { inProcessThread } from "./rooms.ts";
import { scratchFolder } from "./scratch-folder.ts";

/** The server's routes with stand-in pages, no port and no threads. */
export async function testApp(parts = {}) {
  const folder = scratchFolder();
  const warnings: string[] = [];
  const warn = (message) => warnings.push(message);
  const app = await createApp({
    store: await ScoreStore.open(folder, warn),
    checker: { check: (bytes) => runCheck({ bytes, runsTwists: true }) },
    warn,
    urls: () => [],
    openThread: inProcessThread,
    hostPolicy: { bind: "127.0.0.1", isShared: false },
    pages: scratchFolder({
      "index.html": "<html><head><title>Page</title></head><body></body></html>",
      "assets/app-1a2b3c.js": "export {};",
      "icon.svg": "<svg/>",
      ".hidden": "secret",
    }),
    ...parts,
  });
  onTestFinished(() => app.close());
  return {
    app,
    folder,
    warnings,
    get: (url, headers = {}) => app.inject({ url, headers }),
    post: (body, headers = {}) => app.inject({ method: "POST", url: "/api/scores", body, headers }),
  };
}
