/** Rolldown, unlike esbuild, keeps constants and classes as they are, so V8 can inline them. */
import { readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { build } from "rolldown";
import { licencesOf } from "./licences.js";
import { fail, ROOT, SOURCE_ALIASES } from "./tools.js";

/**
 * The one package that is bundled, as its few lines for browsers, which Node runs too. Its Node
 * entry loads every legacy encoding, and would add about 50 ms to each command and each thread.
 */
const DECODER = "@exodus/bytes/encoding-browser.js";
const DECODER_FILE = join(ROOT, "node_modules/@exodus/bytes/encoding-browser.browser.js");
const ALIASES = { ...SOURCE_ALIASES, [DECODER]: DECODER_FILE };

/** A call from one chunk to another is slower, so all that a step runs is in one. */
const ENGINE_CHUNK = { name: "engine", test: /[\\/]src[\\/](engine|rules|modes|game)[\\/]/ };

const NO_DEFINE_FOR_CLASS_FIELDS = {
  assumptions: { setPublicClassFields: true },
  typescript: { removeClassFieldsWithoutInitializer: true },
};

const RAW = /\?raw$/;

/**
 * Reads `import text from "./file.txt?raw"` as Vite does.
 * @type {import("rolldown").Plugin}
 */
const rawText = {
  name: "raw-text",
  load: {
    filter: { id: RAW },
    handler: (id) => ({ code: readFileSync(id.replace(RAW, ""), "utf8"), moduleType: "text" }),
  },
};

/** @type {import("rolldown").InputOptions} */
const FOR_NODE = {
  cwd: ROOT,
  platform: "node",
  external: (id) => !id.startsWith(".") && !isAbsolute(id) && !(id in ALIASES),
  resolve: { alias: ALIASES },
  // The core's `paths` lead to a declaration, so the one option that matters is repeated here.
  tsconfig: false,
  transform: { target: "node20.19", ...NO_DEFINE_FOR_CLASS_FIELDS },
  plugins: [rawText],
  optimization: { inlineConst: true },
};

/**
 * @param {Record<string, string>} entries
 * @param {string} folder
 * @returns {Promise<{ path: string, text: string }[]>}
 */
export async function bundleForNode(entries, folder) {
  const builds = await Promise.all([
    build({
      ...FOR_NODE,
      input: entries,
      write: false,
      output: {
        chunkFileNames: "chunks/[name]-[hash].js",
        codeSplitting: { groups: [ENGINE_CHUNK] },
        topLevelVar: false,
        comments: false,
        postFooter: ({ moduleIds }) =>
          moduleIds.includes(DECODER_FILE) ? `/*!\n${licencesOf([DECODER_FILE])}*/` : "",
      },
    }),
    build({
      ...FOR_NODE,
      input: "src/platform/thread-entry.ts",
      write: false,
      output: { format: "cjs", entryFileNames: "[name].cjs" },
    }),
  ]).catch((error) => fail(`The build failed. ${error}`));
  return builds
    .flatMap(({ output }) => output)
    .filter((file) => file.type === "chunk")
    .map(({ fileName, code }) => ({ path: join(folder, fileName), text: code }));
}
