/** Gives the code editor the types that bots and twists are written against, taken from the real source. */
import { join, posix, relative, sep } from "node:path";
import { compileExports, declarationsOf } from "./declarations.js";
import { ROOT } from "./tools.js";

const MODULE = "virtual:api-typings";
/** A dependency may bring in the DOM's library too, which is no use to a bot. */
const LANGUAGE_LIBRARY = /^lib\.(es|decorators)/;
/** The sandbox has no `Intl`. */
const NOT_IN_SANDBOX = /\.intl\.d\.ts$/;

/**
 * Makes `import typings from "virtual:api-typings"` the result of `readTypings`.
 * @returns {import("vite").Plugin}
 */
export function apiTypings() {
  return {
    name: "api-typings",
    resolveId: (id) => (id === MODULE ? id : null),
    load: (id) => (id === MODULE ? `export default ${JSON.stringify(readTypings())};` : null),
  };
}

/**
 * The declarations of both APIs, of all that they import, and of the language's own library.
 * @returns {{ entries: Record<"bot" | "twist", string>, files: Record<string, string> }} The files,
 * by made-up paths.
 */
export function readTypings() {
  const [bot, twist] = [join(ROOT, "src/bot-api/index.ts"), join(ROOT, "src/twist-api/index.ts")];
  const program = compileExports();
  /** @type {Record<string, string>} */
  const files = {};

  for (const source of program.getSourceFiles()) {
    const name = posix.basename(source.fileName);
    if (LANGUAGE_LIBRARY.test(name))
      files[`/lib/${name}`] = NOT_IN_SANDBOX.test(name) ? "" : withoutLayout(source.text);
  }
  for (const [file, text] of declarationsOf(program, [bot, twist])) files[pathOf(file)] = text;
  const declared = (/** @type {string} */ file) => pathOf(file).replace(/\.ts$/, ".d.ts");
  return { entries: { bot: declared(bot), twist: declared(twist) }, files };
}

/**
 * A library file without its margins, its empty lines, or the licence that `licences.txt` has too.
 * @param {string} text
 */
function withoutLayout(text) {
  return text
    .replace(/^\/\*![^]*?\*\//, "")
    .replaceAll("\r", "")
    .replace(/\n+/g, "\n")
    .replace(/^[ \t]+(\* (?![*-]))?/gm, "")
    .replace(/\/\*\*\n/g, "/**")
    .replace(/\n\*\//g, " */");
}

/** @param {string} file */
function pathOf(file) {
  return `/${relative(ROOT, file).replaceAll(sep, "/")}`;
}
