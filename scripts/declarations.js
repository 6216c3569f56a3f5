/** The types of what the package exports, for the package itself and for the code editor. */
import { dirname, join } from "node:path";
import ts from "typescript";
import { ROOT } from "./tools.js";

const CONFIG = join(ROOT, "config/tsconfig.types.json");

export function compileExports() {
  const { config } = ts.readConfigFile(CONFIG, ts.sys.readFile);
  const { options, fileNames } = ts.parseJsonConfigFileContent(config, ts.sys, dirname(CONFIG));
  return ts.createProgram(fileNames, options);
}

/**
 * The declarations of these modules and of all that the declarations import, which is far less than
 * the code imports.
 * @param {ts.Program} program
 * @param {string[]} entries
 * @returns {Map<string, string>} Each text, by its source's path with `.d.ts` for `.ts`.
 */
export function declarationsOf(program, entries) {
  /** @type {Map<string, string>} */
  const declarations = new Map();
  const wanted = new Set(entries.map((entry) => join(entry)));
  for (const file of wanted) {
    const source = program.getSourceFile(file);
    if (!source) throw new Error(`${file} is no part of ${CONFIG}.`);
    const { emitSkipped, diagnostics } = program.emit(source, (_name, text) => {
      declarations.set(file.replace(/\.ts$/, ".d.ts"), text);
      for (const { fileName } of ts.preProcessFile(text).importedFiles) {
        if (fileName.startsWith(".")) wanted.add(join(dirname(file), fileName));
      }
    });
    if (emitSkipped) {
      const causes = diagnostics.map(({ messageText }) =>
        ts.flattenDiagnosticMessageText(messageText, "\n"),
      );
      throw new Error(`Can't declare the types of ${file}: ${causes.join(" ")}`);
    }
  }
  return declarations;
}
