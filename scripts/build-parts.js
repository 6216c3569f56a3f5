/** The parts of the build. Each fills the folder of its name in `dist/`. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname, join, relative, resolve, sep } from "node:path";
import { buildReportViewer } from "./build-report.js";
import { buildSandbox } from "./build-sandbox.js";
import { fail, ROOT, runTool } from "./tools.js";

/** @type {Record<string, (folder: string) => Promise<void> | void>} */
const PARTS = {
  sandbox: buildInterpreters,
  report: (folder) => buildReportViewer(folder, [rawText]),
  node: buildForNode,
  types: buildTypes,
  web: buildWeb,
};

const NODE_ENTRIES = {
  index: "src/index.ts",
  bot: "src/bot-api/index.ts",
  twist: "src/twist-api/index.ts",
  cli: "src/cli/main.ts",
  "check-replay-worker": "src/server/scores/check-replay-worker.ts",
  "room-worker": "src/server/rooms/game-worker.ts",
  "bot-worker": "src/runners/pool/worker.ts",
};

/** All that a build depends on. */
const SOURCE_FOLDERS = ["src", "config", "scripts"];
const SOURCE_FILES = ["package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];
/** Python is slow to build and depends on little, so it has a stamp of its own. */
const PYTHON_FOLDERS = ["src/sandbox/python/guest", "scripts/python"];
const PYTHON_FILES = ["package-lock.json", "scripts/meter-wasm.js", "scripts/wasm-format.js"];

/**
 * Builds those of these parts whose sources have changed.
 * @param {string[]} [names] By default, all.
 */
export async function build(names = Object.keys(PARTS)) {
  const sources = hashSources(SOURCE_FOLDERS, SOURCE_FILES);
  for (const name of names) {
    const buildPart =
      PARTS[name] ??
      fail(`The build has no part "${name}", only ${Object.keys(PARTS).join(", ")}.`);
    const folder = join(ROOT, "dist", name);
    await buildIfChanged(folder, `${folder}.stamp`, sources, () => buildPart(folder));
  }
}

/**
 * @param {string} output
 * @param {string} stamp The file that holds the hash of the last build's sources.
 * @param {string} sources
 * @param {() => Promise<void> | void} make
 */
async function buildIfChanged(output, stamp, sources, make) {
  const isBuilt = fs.existsSync(output) && fs.existsSync(stamp);
  if (isBuilt && fs.readFileSync(stamp, "utf8") === sources) return;
  console.error(`Building ${relative(ROOT, output).replaceAll(sep, "/")}…`);
  fs.rmSync(stamp, { force: true });
  await make();
  fs.writeFileSync(stamp, sources);
}

/**
 * Goes by content, because a checkout or a copy changes the files' times.
 * @param {string[]} folders
 * @param {string[]} files
 */
function hashSources(folders, files) {
  const inFolders = folders.flatMap((folder) =>
    fs
      .readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .map((path) => join(folder, path)),
  );
  const hash = createHash("sha256");
  for (const path of [...files, ...inFolders].sort()) {
    const file = join(ROOT, path);
    if (path.endsWith(".test.ts") || !fs.statSync(file, { throwIfNoEntry: false })?.isFile())
      continue;
    hash.update(`${path}\0`).update(fs.readFileSync(file));
  }
  return hash.digest("hex");
}

/**
 * Reads `import text from "./file.txt?raw"` as Vite does.
 * @type {import("esbuild").Plugin}
 */
const rawText = {
  name: "raw-text",
  setup(bundler) {
    bundler.onResolve({ filter: /\.txt\?raw$/ }, ({ path, resolveDir }) => ({
      path: resolve(resolveDir, path.replace(/\?raw$/, "")),
    }));
  },
};

/** @param {string} folder */
async function buildInterpreters(folder) {
  await buildSandbox(folder, [rawText]);
  const stamp = join(dirname(folder), "python.stamp");
  const sources = hashSources(PYTHON_FOLDERS, PYTHON_FILES);
  await buildIfChanged(join(folder, "python.wasm.gz"), stamp, sources, async () => {
    const { buildPython } = await import("./python/build.js");
    buildPython(folder);
  });
}

/** @param {string} folder */
async function buildForNode(folder) {
  await build(["sandbox", "report"]);
  const { bundleForNode } = await import("./bundle-node.js");
  const { writePythonPackage } = await import("./python-package.js");
  refill(folder, await bundleForNode(NODE_ENTRIES, folder));
  writePythonPackage(folder);
}

/** @param {string} folder */
async function buildTypes(folder) {
  const { compileExports, declarationsOf } = await import("./declarations.js");
  const entries = [NODE_ENTRIES.index, NODE_ENTRIES.bot, NODE_ENTRIES.twist].map((entry) =>
    join(ROOT, entry),
  );
  const files = Array.from(declarationsOf(compileExports(), entries), ([file, text]) => ({
    path: join(folder, relative(join(ROOT, "src"), file)),
    text,
  }));
  refill(folder, files);
}

/**
 * The old build goes only once the new one is made, so that a failed one leaves it in place.
 * @param {string} folder
 * @param {{ path: string, text: string }[]} files
 */
function refill(folder, files) {
  fs.rmSync(folder, { recursive: true, force: true });
  for (const { path, text } of files) {
    fs.mkdirSync(dirname(path), { recursive: true });
    fs.writeFileSync(path, text, { mode: text.startsWith("#!") ? 0o755 : 0o644 });
  }
}

async function buildWeb() {
  await build(["sandbox"]);
  runTool("vite", "vite", ["build", "--logLevel", "warn"], { aside: true });
}
