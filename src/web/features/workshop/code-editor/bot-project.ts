import ts from "typescript";
import type { Insertion, Span, Typings } from "./language-service-api.ts";

export const API_MODULE = "snakeyard/bot";

const TURN_TYPE = `import("${API_MODULE}").Turn`;
const JS_FILE = "/bot.js";
const TS_FILE = "/bot.ts";
const GLOBALS_FILE = "/globals.d.ts";
/** What the sandbox gives a bot besides the language: a console, and the names of CommonJS. */
const GLOBALS = `declare const console: BotConsole;
interface BotConsole {
  /** Writes a line in this turn's log, to show what your bot is thinking. */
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
declare function require(name: "${API_MODULE}"): typeof import("${API_MODULE}");`;

/** TypeScript's codes for "this can only be used in TypeScript files". */
const TYPE_SYNTAX = { first: 8002, last: 8037 };

/** A bot's text as the language service holds it, which may be a little longer than the author's. */
export interface OpenBot {
  file: string;
  isPlainJavaScript: boolean;
  /** From a place in the author's text to the service's. */
  toServiceOffset(at: number): number;
  toEditorSpan(span: ts.TextSpan): Span;
}

/** A language service that knows one bot, the bot API and the language, and nothing else. */
export class BotProject {
  readonly service: ts.LanguageService;
  private readonly files: Map<string, string>;
  private readonly entry: string;
  private file = JS_FILE;
  private last: { text: string; bot: OpenBot } | null = null;

  constructor({ entry, files }: Typings) {
    this.entry = entry;
    this.files = new Map([...Object.entries(files), [GLOBALS_FILE, GLOBALS]]);
    const options: ts.CompilerOptions = {
      target: ts.ScriptTarget.ES2023,
      module: ts.ModuleKind.ESNext,
      moduleResolution: ts.ModuleResolutionKind.Bundler,
      moduleDetection: ts.ModuleDetectionKind.Force,
      paths: { [API_MODULE]: [entry] },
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
  open(text: string): OpenBot {
    if (this.last?.text === text) return this.last.bot;
    this.hold(JS_FILE, text);
    const isPlainJavaScript = !this.service
      .getSyntacticDiagnostics(JS_FILE)
      .some(({ code }) => code >= TYPE_SYNTAX.first && code <= TYPE_SYNTAX.last);
    const { from, insert } = typeForTurn(text, isPlainJavaScript);
    this.hold(
      isPlainJavaScript ? JS_FILE : TS_FILE,
      text.slice(0, from) + insert + text.slice(from),
    );

    const inEditor = (at: number): number => (at <= from ? at : Math.max(from, at - insert.length));
    const bot: OpenBot = {
      file: this.file,
      isPlainJavaScript,
      toServiceOffset: (at) => (at < from ? at : at + insert.length),
      toEditorSpan: ({ start, length }) => ({
        from: inEditor(start),
        to: inEditor(start + length),
      }),
    };
    this.last = { text, bot };
    return bot;
  }

  /** What `snakeyard/bot` exports, each by its name with the thing that it stands for. */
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

export function statementsOf(text: string): readonly ts.Statement[] {
  return ts.createSourceFile(TS_FILE, text, ts.ScriptTarget.Latest, true).statements;
}

/** The parameter of `move` is a `Turn` whether or not the author says so. */
function typeForTurn(text: string, isPlainJavaScript: boolean): Insertion {
  const functions = statementsOf(text).filter(ts.isFunctionDeclaration);
  const move =
    functions.find(({ name }) => name?.text === "move") ??
    functions.find((one) => ts.getCombinedModifierFlags(one) & ts.ModifierFlags.Default);
  const turn = move?.parameters[0];
  if (!turn || turn.type) return { from: 0, insert: "" };
  return isPlainJavaScript
    ? { from: turn.getStart(), insert: `/** @type {${TURN_TYPE}} */` }
    : { from: turn.name.end, insert: `: ${TURN_TYPE}` };
}
