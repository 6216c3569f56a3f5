/**
 * Loads a native bot's own files. Node never frees an ES module, so each file is compiled once into
 * a function, and running that again gives it fresh variables. Packages are left to Node.
 */
import { readFileSync } from "node:fs";
import { createRequire } from "node:module";
import { dirname, isAbsolute } from "node:path";
import { pathToFileURL } from "node:url";
import vm from "node:vm";
import * as botApi from "../../bot-api/index.ts";
import { messageOf } from "../../engine/input-error.ts";
import { linesOf } from "../../engine/text.ts";
import { decodeText } from "../../engine/decode-text.ts";
import * as library from "../../index.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { compile } from "../../sandbox/compile.ts";
import { codeOf } from "../system-errors.ts";
import type { NativeBot } from "./bot.ts";

type Exports = Record<string, unknown>;
type FileText = Pick<NativeBot, "file" | "path" | "source">;
type Factory = (exports: Exports, require: (name: string) => unknown, meta: object) => void;

const OURS = new Map<string, unknown>([
  ["snakeyard", library],
  ["snakeyard/bot", botApi],
]);
/** What `require` says of a package that only `import` can load. */
const NEEDS_IMPORT = [
  "ERR_PACKAGE_PATH_NOT_EXPORTED",
  "ERR_REQUIRE_ASYNC_MODULE",
  "ERR_REQUIRE_ESM",
];

class NeedsImport extends Error {
  readonly load: () => Promise<void>;

  constructor(name: string, load: () => Promise<void>) {
    super(`Import "${name}" at the top of the file.`);
    this.load = load;
  }
}

/** An import's outcome: one of the bot's own files, or what all games share. */
type Imported = OwnFile | { readonly shared: unknown };

export class OwnFile {
  private readonly path: string;
  private readonly factory: Factory;
  private readonly meta: object;
  private readonly imports = new Map<string, Imported>();
  /** All the files of its bot, by path. */
  private readonly files: Map<string, OwnFile>;

  /** @throws A `BotLoadError` for a mistake in its syntax. */
  constructor(text: FileText, files = new Map<string, OwnFile>()) {
    const { path } = text;
    this.path = path;
    this.factory = factoryOf(text);
    this.meta = { url: pathToFileURL(path).href, filename: path, dirname: dirname(path) };
    this.files = files.set(path, this);
  }

  /** Runs it for the first time. After that, `run` has nothing to wait for. */
  async firstRun(): Promise<Exports> {
    for (;;) {
      try {
        return this.run();
      } catch (error) {
        if (!(error instanceof NeedsImport)) throw error;
        await error.load();
      }
    }
  }

  /** Runs it, and the bot's other files as they are imported, each of them once. */
  run(running = new Map<OwnFile, Exports>()): Exports {
    const exports: Exports = {};
    running.set(this, exports);
    const require = (name: string): unknown => {
      const imported = this.imports.get(name) ?? this.find(name);
      this.imports.set(name, imported);
      if (!(imported instanceof OwnFile)) return imported.shared;
      return running.get(imported) ?? imported.run(running);
    };
    this.factory(exports, require, this.meta);
    return exports;
  }

  private find(name: string): Imported {
    if (OURS.has(name)) return { shared: OURS.get(name) };
    const require = createRequire(this.path);
    try {
      const path = name.startsWith(".") || isAbsolute(name) ? resolveFile(require, name) : null;
      if (path === null || !/\.m?[jt]s$/.test(path)) return { shared: require(name) };
      const known = this.files.get(path);
      if (known) return known;
      const source = decodeText(readFileSync(path));
      const isCommonJs = /\bmodule\.exports\b/.test(source) && !/^\s*export\b/m.test(source);
      return isCommonJs
        ? { shared: require(path) }
        : new OwnFile({ file: path, path, source }, this.files);
    } catch (error) {
      if (NEEDS_IMPORT.includes(codeOf(error) ?? "")) {
        throw new NeedsImport(name, () => this.importPackage(name));
      }
      if (codeOf(error) !== "MODULE_NOT_FOUND") throw error;
      throw new Error(linesOf(messageOf(error))[0], { cause: error });
    }
  }

  private async importPackage(name: string): Promise<void> {
    const namespace = (await vm.runInThisContext(`import(${JSON.stringify(name)})`, {
      filename: this.path,
      importModuleDynamically: vm.constants.USE_MAIN_CONTEXT_DEFAULT_LOADER,
    })) as Exports;
    this.imports.set(name, { shared: { ...namespace, __esModule: true } });
  }
}

/** TypeScript lets "./paths" and "./paths.js" stand for paths.ts. */
function resolveFile(require: NodeJS.Require, name: string): string {
  for (const candidate of [name, `${name.replace(/\.js$/, "")}.ts`, `${name}/index.ts`]) {
    try {
      return require.resolve(candidate);
    } catch (error) {
      if (codeOf(error) !== "MODULE_NOT_FOUND") throw error;
    }
  }
  throw new Error(`There is no file "${name}" to import.`);
}

function factoryOf(text: FileText): Factory {
  // Only a module may say `import.meta`, and compiling leaves it in.
  const body = compile(text).replace(/\bimport\.meta\b/g, "import_meta");
  const parameters = ["exports", "require", "import_meta"];
  try {
    return vm.compileFunction(body, parameters, { filename: text.path }) as Factory;
  } catch (error) {
    throw new BotLoadError(text.file, lineIn(text.path, error), `SyntaxError: ${messageOf(error)}`);
  }
}

/** The line of a file at which an error arose, or from which the call that threw it was made. */
export function lineIn(path: string, error: unknown): number | null {
  const stack = error instanceof Error ? (error.stack ?? "") : "";
  const line = Number.parseInt(stack.split(`${path}:`)[1] ?? "");
  return Number.isNaN(line) ? null : line;
}
