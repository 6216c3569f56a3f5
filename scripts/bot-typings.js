/** Gives the code editor the types that a bot is written against, taken from the real source. */
import { dirname, join, posix, relative, sep } from "node:path";
import ts from "typescript";
import { ROOT } from "./tools.js";

const QUERY = "?typings";
/** A dependency may bring in the DOM's library too, which is no use to a bot. */
const LANGUAGE_LIBRARY = /^lib\.(es|decorators)/;
const CONFIG = join(ROOT, "config/tsconfig.types.json");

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
  const { config } = ts.readConfigFile(CONFIG, ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(CONFIG));
  const program = ts.createProgram(fileNames, options);
  /** @type {Record<string, string>} */
  const files = {};

  for (const source of program.getSourceFiles()) {
    const name = posix.basename(source.fileName);
    if (LANGUAGE_LIBRARY.test(name)) files[`/lib/${name}`] = source.text;
  }

  const wanted = new Set([join(entry)]);
  for (const file of wanted) {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is no part of ${CONFIG}.`);
    program.emit(source, (_name, text) => {
      files[pathOf(file)] = text;
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith(".")) wanted.add(join(dirname(file), fileName));
      }
    });
  }
  return { entry: pathOf(entry), files };
}

/** @param {string} file */
function pathOf(file) {
  return `/${relative(ROOT, file).replaceAll(sep, "/").replace(/\.ts$/, ".d.ts")}`;
}
