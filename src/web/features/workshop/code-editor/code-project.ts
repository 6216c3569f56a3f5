import ts from "typescript";
import type { GuestKind } from "../../../../sandbox/guest.ts";
import { impliedTypes } from "./implied-types.ts";
import type { Insertion, Span, Typings } from "./language-service-api.ts";

const JS_FILE = "/code.js";
const TS_FILE = "/code.ts";
const GLOBALS_FILE = "/globals.d.ts";
/** What the sandbox gives besides the language: a console, and the names of CommonJS. */
const globalsOf = (apiModule: string): string => `declare const console: SandboxConsole;
interface SandboxConsole {
  /** Writes a line in this turn's log, to show what your code is doing. */
  log(...values: unknown[]): void;
  info(...values: unknown[]): void;
  warn(...values: unknown[]): void;
  error(...values: unknown[]): void;
  debug(...values: unknown[]): void;
  dir(...values: unknown[]): void;
  table(...values: unknown[]): void;
}
declare var module: { get exports(): Record<string, unknown>; set exports(value: unknown) };
declare var exports: Record<string, unknown>;
declare function require(name: "${apiModule}"): typeof import("${apiModule}");`;

/** TypeScript's codes for "this can only be used in TypeScript files". */
const TYPE_SYNTAX = { first: 8002, last: 8037 };

/** A text as the language service holds it, which may be a little longer than the author's. */
export interface OpenCode {
  file: string;
  isPlainJavaScript: boolean;
  /** From a place in the author's text to the service's. */
  toServiceOffset(at: number): number;
  toEditorSpan(span: ts.TextSpan): Span;
}

/** A language service that knows one bot or twist, its API and the language, and nothing else. */
export class CodeProject {
  readonly kind: GuestKind;
  readonly apiModule: string;
  readonly service: ts.LanguageService;
  private readonly files: Map<string, string>;
  private readonly entry: string;
  private file = JS_FILE;
  private last: { text: string; code: OpenCode } | null = null;

  constructor({ entries, files }: Typings, kind: GuestKind) {
    const entry = entries[kind];
    this.kind = kind;
    this.apiModule = `snakeyard/${kind}`;
    this.entry = entry;
    this.files = new Map([...Object.entries(files), [GLOBALS_FILE, globalsOf(this.apiModule)]]);
    const options: ts.CompilerOptions = {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      moduleDetection: ts.ModuleDetectionKind.Force,
      paths: { [this.apiModule]: [entry] },
      types: [],
      checkJs: true,
      strict: false,
      noEmit: true,
    };
    this.service = ts.createLanguageService({
      getCompilationSettings: () => options,
      getScriptFileNames: () => [this.file, entry, GLOBALS_FILE],
      // A text is its own version, so no change can go unnoticed.
      getScriptVersion: (file) => this.files.get(file) ?? "",
      getScriptSnapshot: (file) => {
        const text = this.files.get(file);
        return text === undefined ? undefined : ts.ScriptSnapshot.fromString(text);
      },
      getCurrentDirectory: () => "/",
      getDefaultLibFileName: () => "/lib/lib.es2023.d.ts",
      fileExists: (file) => this.files.has(file),
      readFile: (file) => this.files.get(file),
    });
  }

  /** Code with no types in it is read as JavaScript, whose rules are looser. */
  open(text: string): OpenCode {
    if (this.last?.text === text) return this.last.code;
    this.hold(JS_FILE, text);
    const isPlainJavaScript = !this.service
      .getSyntacticDiagnostics(JS_FILE)
      .some(({ code }) => code >= TYPE_SYNTAX.first && code <= TYPE_SYNTAX.last);
    const added = impliedTypes(this.kind, text, isPlainJavaScript);
    this.hold(
      isPlainJavaScript ? JS_FILE : TS_FILE,
      added.reduceRight(
        (all, { from, insert }) => all.slice(0, from) + insert + all.slice(from),
        text,
      ),
    );

    const inEditor = (at: number): number => added.reduce(withoutInsertion, at);
    const code: OpenCode = {
      file: this.file,
      isPlainJavaScript,
      toServiceOffset: (at) =>
        added.reduce((sum, { from, insert }) => sum + (at < from ? 0 : insert.length), at),
      toEditorSpan: ({ start, length }) => ({
        from: inEditor(start),
        to: inEditor(start + length),
      }),
    };
    this.last = { text, code };
    return code;
  }

  /** What the API exports, each by its name with the thing that it stands for. */
  apiExports(): { name: string; flags: ts.SymbolFlags }[] {
    const program = this.service.getProgram();
    const source = program?.getSourceFile(this.entry);
    const checker = program?.getTypeChecker();
    const module = source && checker?.getSymbolAtLocation(source);
    if (!checker || !module) return [];
    return checker.getExportsOfModule(module).map((symbol) => {
      const { name, flags } = symbol;
      const isAlias = flags & ts.SymbolFlags.Alias;
      return { name, flags: isAlias ? checker.getAliasedSymbol(symbol).flags : flags };
    });
  }

  private hold(file: string, text: string): void {
    this.file = file;
    this.files.set(file, text);
  }
}

/** A place inside the insertion becomes the place where it was made. */
function withoutInsertion(at: number, { from, insert }: Insertion): number {
  return at <= from ? at : Math.max(from, at - insert.length);
}
