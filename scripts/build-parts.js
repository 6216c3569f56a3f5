/** The parts of the build. Each fills the folder of its name in `dist/`. */
import { createHash } from "node:crypto";
import fs from "node:fs";
import { dirname, join, relative, resolve } from "node:path";
import { buildReportViewer } from "./build-report.js";
import { buildSandbox } from "./build-sandbox.js";
import { licencesOf } from "./licences.js";
import { fail, ROOT, runTool } from "./tools.js";

/** @type {Record<string, (folder: string) => Promise<void> | void>} */
const PARTS = {
  sandbox: (folder) => buildSandbox(folder, [rawText]),
  report: (folder) => buildReportViewer(folder, [rawText]),
  node: buildForNode,
  types: buildTypes,
  web: buildWeb,
};

const NODE_ENTRIES = {
  index: "src/index.ts",
  bot: "src/bot-api/index.ts",
  cli: "src/cli/main.ts",
  "check-replay-worker": "src/server/scores/check-replay.ts",
  "bot-worker": "src/runners/pool/worker.ts",
};

/**
 * The one package that is bundled, as its few lines for browsers, which Node runs too. Its Node
 * entry loads every legacy encoding, and would add about 50 ms to each command and each thread.
 */
const DECODER = "./node_modules/@exodus/bytes/encoding-browser.browser.js";

/** All that a build depends on. */
const SOURCE_FOLDERS = ["src", "config", "scripts"];
const SOURCE_FILES = ["package.json", "package-lock.json", "tsconfig.json", "vite.config.ts"];

/**
 * Builds those of these parts whose sources have changed.
 * @param {string[]} [names] By default, all.
 */
export async function build(names = Object.keys(PARTS)) {
  const sources = hashSources();
  for (const name of names) {
    const buildPart =
      PARTS[name] ??
      fail(`The build has no part "${name}", only ${Object.keys(PARTS).join(", ")}.`);
    const folder = join(ROOT, "dist", name);
    const stamp = `${folder}.stamp`;
    const isBuilt = fs.existsSync(folder) && fs.existsSync(stamp);
    if (isBuilt && fs.readFileSync(stamp, "utf8") === sources) continue;

    console.error(`Building dist/${name}…`);
    fs.rmSync(stamp, { force: true });
    await buildPart(folder);
    fs.writeFileSync(stamp, sources);
  }
}

/** Goes by content, because a checkout or a copy changes the files' times. */
function hashSources() {
  const inFolders = SOURCE_FOLDERS.flatMap((folder) =>
    fs
      .readdirSync(join(ROOT, folder), { recursive: true, encoding: "utf8" })
      .map((path) => join(folder, path)),
  );
  const hash = createHash("sha256");
  for (const path of [...SOURCE_FILES, ...inFolders].sort()) {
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
async function buildForNode(folder) {
  await build(["sandbox", "report"]);
  const esbuild = await import("esbuild");
  /** @type {import("esbuild").BuildOptions & { write: false }} */
  const forNode = {
    absWorkingDir: ROOT,
    outdir: folder,
    platform: "node",
    target: "node20.19",
    write: false,
  };
  const builds = await Promise.all([
    esbuild.build({
      ...forNode,
      entryPoints: NODE_ENTRIES,
      chunkNames: "chunks/[name]-[hash]",
      bundle: true,
      splitting: true,
      // A bundle turns constants into variables, which V8 must look up. This writes their values in.
      minifySyntax: true,
      packages: "external",
      alias: { "@exodus/bytes/encoding-browser.js": DECODER },
      format: "esm",
      plugins: [rawText],
    }),
    esbuild.build({
      ...forNode,
      entryPoints: ["src/platform/thread-entry.ts"],
      format: "cjs",
      outExtension: { ".js": ".cjs" },
    }),
  ]).catch(() => fail("The build failed."));
  await esbuild.stop();
  const notice = `/*!\n${licencesOf([join(ROOT, DECODER)])}*/\n`;
  const files = builds.flatMap(({ outputFiles }) => outputFiles);
  refill(
    folder,
    files.map(({ path, text }) => ({
      path,
      text: text.includes("@exodus/bytes") ? text + notice : text,
    })),
  );
}

/** @param {string} folder */
async function buildTypes(folder) {
  const { compileExports, declarationsOf } = await import("./declarations.js");
  const entries = [NODE_ENTRIES.index, NODE_ENTRIES.bot].map((entry) => join(ROOT, entry));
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
