/**
 * Bundles the program with the packages that it uses, but for those in `dependencies`. Rolldown,
 * unlike esbuild, keeps constants and classes as they are, so V8 can inline them.
 */
import { readFileSync } from "node:fs";
import { isAbsolute, join } from "node:path";
import { build } from "rolldown";
import { licencesOf } from "./licences.js";
import { fail, readJson, ROOT, SOURCE_ALIASES } from "./tools.js";

/**
 * It is bundled as its few lines for browsers, which Node runs too. Its Node entry loads every legacy
 * encoding, and would add about 50 ms to each command and each thread.
 */
const DECODER = "@exodus/bytes/encoding-browser.js";
const DECODER_FILE = join(ROOT, "node_modules/@exodus/bytes/encoding-browser.browser.js");
const ALIASES = { ...SOURCE_ALIASES, [DECODER]: DECODER_FILE };

/** BullMQ's native decoder can't be bundled. Where it is missing, one in JavaScript takes over. */
const OPTIONAL_DECODER = "msgpackr-extract";

const EXTERNAL = [...Object.keys(readJson("package.json").dependencies), OPTIONAL_DECODER];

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

/**
 * The library shares Rolldown's helpers with the program, and users bundle it for browsers too. So
 * those must import nothing of Node's. A bundler drops the `require` that the library never calls.
 * @type {import("rolldown").Plugin}
 */
const portableRuntime = {
  name: "portable-runtime",
  renderChunk(code, { name }) {
    if (name !== "rolldown-runtime") return null;
    return code.replace(
      'import { createRequire } from "node:module";',
      'const createRequire = (url) => process.getBuiltinModule("module").createRequire(url);',
    );
  },
};

/** @type {import("rolldown").InputOptions} */
const FOR_NODE = {
  cwd: ROOT,
  platform: "node",
  external: (id) => EXTERNAL.some((name) => id === name || id.startsWith(`${name}/`)),
  resolve: { alias: ALIASES },
  // The core's `paths` lead to a declaration, so the one option that matters is repeated here.
  tsconfig: false,
  transform: { target: "node20.19", ...NO_DEFINE_FOR_CLASS_FIELDS },
  plugins: [rawText, portableRuntime],
  optimization: { inlineConst: true },
};

/**
 * A module as one file, for the build itself to run. Its packages stay outside.
 * @param {string} input
 */
export async function bundleToRun(input) {
  const { output } = await build({
    ...FOR_NODE,
    input,
    external: (id) => !id.startsWith(".") && !isAbsolute(id) && !(id in ALIASES),
    write: false,
    output: { codeSplitting: false },
  });
  return output[0];
}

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
        comments: { legal: false, jsdoc: false, annotation: true },
      },
    }),
    build({
      ...FOR_NODE,
      input: "src/platform/thread-entry.ts",
      write: false,
      output: { format: "cjs", entryFileNames: "[name].cjs" },
    }),
  ]).catch((error) => fail(`The build failed. ${error}`));
  const chunks = builds.flatMap(({ output }) => output).filter((file) => file.type === "chunk");
  const licences = licencesOf(chunks.flatMap(({ moduleIds }) => moduleIds));
  return [
    ...chunks.map(({ fileName, code }) => ({ path: join(folder, fileName), text: code })),
    { path: join(folder, "licences.txt"), text: licences },
  ];
}
