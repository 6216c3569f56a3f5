/** Gives the code editor the types that a bot is written against, taken from the real source. */
import { posix, relative, sep } from "node:path";
import { compileExports, declarationsOf } from "./declarations.js";
import { ROOT } from "./tools.js";

const QUERY = "?typings";
/** A dependency may bring in the DOM's library too, which is no use to a bot. */
const LANGUAGE_LIBRARY = /^lib\.(es|decorators)/;
/** The sandbox has no `Intl`. */
const NOT_IN_SANDBOX = /\.intl\.d\.ts$/;

/**
 * Makes `import typings from "./module.ts?typings"` the result of `typingsOf` for that module.
 * @returns {import("vite").Plugin}
 */
export function botTypings() {
  return {
    name: "bot-typings",
    enforce: "pre",
    load(id) {
      if (!id.endsWith(QUERY)) return null;
      return `export default ${JSON.stringify(typingsOf(id.slice(0, -QUERY.length)))};`;
    },
  };
}

/**
 * The declarations of a module, of all that they import, and of the language's own library.
 * @param {string} entry
 * @returns {{ entry: string, files: Record<string, string> }} The files, by made-up paths.
 */
export function typingsOf(entry) {
  const program = compileExports();
  /** @type {Record<string, string>} */
  const files = {};

  for (const source of program.getSourceFiles()) {
    const name = posix.basename(source.fileName);
    if (LANGUAGE_LIBRARY.test(name))
      files[`/lib/${name}`] = NOT_IN_SANDBOX.test(name) ? "" : source.text;
  }
  for (const [file, text] of declarationsOf(program, [entry])) files[pathOf(file)] = text;
  return { entry: pathOf(entry).replace(/\.ts$/, ".d.ts"), files };
}

/** @param {string} file */
function pathOf(file) {
  return `/${relative(ROOT, file).replaceAll(sep, "/")}`;
}
