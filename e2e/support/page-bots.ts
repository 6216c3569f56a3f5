import { readdirSync } from "node:fs";
import { join } from "node:path";
import { bundle } from "./play-in-node.ts";
import { BUILT_WEB } from "./static-host.ts";

function builtAsset(start) {
  const names = readdirSync(join(BUILT_WEB, "assets"));
  return `./assets/${names.find((name) => name.startsWith(start))}`;
}

/** Gives a page `bots`: the modules of `src/web/lib/bots`, on the built app's own worker and files. */
export async function botsScript() {
  const script = await bundle(
    `export * from "./src/web/lib/bots/worker-bot-factory.ts";
    export * from "./src/web/lib/bots/worker-runner.ts";
    export { BotLoadError } from "./src/sandbox/bot-errors.ts";
    export { createGame } from "./src/index.ts";`,
    {
      globalName: "bots",
      define: { "import.meta.url": "document.baseURI" },
      jsx: "automatic",
      jsxImportSource: "preact",
      loader: { ".css": "empty" },
    },
  );
  const linked = script
    .replace("./bot-worker.ts", builtAsset("bot-worker-"))
    .replace(/[./]+dist\/python-assets\/python-interpreter\.bin/, builtAsset("python-interpreter"));
  return `${linked}; window.bots = bots; undefined`;
}
