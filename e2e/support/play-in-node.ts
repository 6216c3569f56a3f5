import { readFileSync } from "node:fs";
import { join } from "node:path";
import { gunzipSync } from "node:zlib";
import { build } from "esbuild";

const ROOT = join(import.meta.dirname, "../..");

export async function bundle(contents, options) {
  const stdin = { contents, resolveDir: ROOT };
  return (await build({ stdin, bundle: true, write: false, ...options })).outputFiles[0].text;
}

async function loadPlayer() {
  const script = await bundle(
    `export { playJob } from "./src/arena/play-job.ts";
    export { portableBotFactory } from "./src/arena/portable-bot.ts";
    export { createSandbox } from "./src/sandbox/index.ts";`,
    { format: "cjs" },
  );
  const module = { exports: {} };
  new Function("module", script)(module);
  const { playJob, portableBotFactory, createSandbox } = module.exports;
  const readBuilt = (file) => readFileSync(join(ROOT, "dist/sandbox", file));
  const sandbox = createSandbox(async (language) =>
    language === "python" ? gunzipSync(readBuilt("python.wasm.gz")) : readBuilt("sandbox.wasm"),
  );
  return (job) =>
    playJob(
      job,
      (bot, budget) => portableBotFactory(bot, budget, () => sandbox),
      sandbox.loadTwist,
    );
}

let player;

/** Plays a job in this process, for comparison with a browser. */
export async function playInNode(job) {
  player ??= loadPlayer();
  return (await player)(job);
}
