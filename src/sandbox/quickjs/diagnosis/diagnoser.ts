/** Turns what an engine says of a failure into the author's line, and advice that fits it. */
import { linesOf } from "../../../util/text.ts";
import type { Diagnosis } from "../../bot-errors.ts";
import type { GuestKind } from "../../guest.ts";
import type { SourcePosition } from "../call-stack.ts";
import type { MissingMove } from "../move-export.ts";
import { SyntaxTree } from "../syntax-tree.ts";
import { declarationsIn } from "./declarations.ts";
import { endlessLoopAmong, runningLoops } from "./endless-loop.ts";
import { calleeAt, constantWriteBefore, writeAround } from "./error-site.ts";
import { diagnoseMissingMove } from "./missing-move.ts";
import { missingFunctionAdvice, undefinedNameAdvice } from "./name-advice.ts";
import { type Namespace, NAMESPACE_ADVICE, removedNamespaces } from "./namespaces.ts";
import { withAdvice, withSyntaxAdvice } from "./syntax-advice.ts";

export interface CompiledBot {
  readonly source: string;
  /** What the engine ran, without the function around it. */
  readonly script: string;
}

const USE_LET = 'A const keeps its first value. Declare it with "let" if it must change.';
const UNPACKING = "The value that is unpacked here, with { … }, is undefined or null.";
/** A name, or a chain of them, that compiling has not rewritten. */
const PLAIN_CALLEE = /^(?!_|exports\.)[\w$.]{1,60}$/;

/** Explains the failures of one bot. It parses the script only when one needs that. */
export class Diagnoser {
  private readonly bot: CompiledBot;
  private readonly isSandboxed: boolean;
  private readonly kind: GuestKind;
  private parsed: SyntaxTree | undefined;

  constructor(bot: CompiledBot, engine: "quickjs" | "node", kind: GuestKind = "bot") {
    this.kind = kind;
    this.bot = bot;
    this.isSandboxed = engine === "quickjs";
  }

  /** @param message With its type, as in "TypeError: …". */
  error(message: string, position: SourcePosition | undefined): Diagnosis {
    if (!position) return { line: null, reason: message };
    const { line } = position;
    if (message.startsWith("SyntaxError")) {
      return {
        line,
        reason: withSyntaxAdvice(message, linesOf(this.bot.source)[line - 1], this.kind),
      };
    }
    const undefinedName = /^ReferenceError: '?([^\s']+)'? is not defined$/.exec(message)?.[1];
    if (undefinedName !== undefined) return this.undefinedName(undefinedName, message, position);
    const constant = /^TypeError: '([^\s']+)' is read-only$/.exec(message)?.[1];
    const write =
      constant && constantWriteBefore(this.tree, constant, this.tree.offsetOf(position));
    if (write) return { line: this.tree.lineOf(write), reason: withAdvice(message, USE_LET) };
    return { line, reason: this.withTypeAdvice(message, position) };
  }

  /**
   * The line for a bot that had to be stopped: the head of the loop that is to blame.
   * @param stack Innermost first.
   */
  stoppedAt(stack: readonly SourcePosition[], lacking: "work" | "memory"): number | null {
    const { tree } = this;
    const loops = runningLoops(
      tree,
      stack.map((position) => tree.offsetOf(position)),
    );
    // Loops that end are all part of one search, and the outermost holds all its work.
    const loop = endlessLoopAmong(tree, loops) ?? (lacking === "work" ? loops.at(-1) : undefined);
    return loop ? tree.lineOf(loop) : (stack[0]?.line ?? null);
  }

  missingMove(missing: MissingMove): Diagnosis {
    return diagnoseMissingMove(missing, this.tree, this.namespaces);
  }

  get namespaces(): Namespace[] {
    return removedNamespaces(linesOf(this.bot.source), this.bot.script);
  }

  private get tree(): SyntaxTree {
    return (this.parsed ??= new SyntaxTree(this.bot.script));
  }

  private undefinedName(name: string, message: string, position: SourcePosition): Diagnosis {
    const namespace = this.namespaces.find((one) => one.name === name);
    if (namespace) return { line: namespace.line, reason: withAdvice(message, NAMESPACE_ADVICE) };
    const { tree, isSandboxed, kind } = this;
    const write = writeAround(tree, name, tree.offsetOf(position));
    const declared = declarationsIn(tree).map((one) => one.name);
    const advice = undefinedNameAdvice(name, { isWritten: !!write, isSandboxed, declared, kind });
    return {
      line: write ? tree.lineOf(write) : position.line,
      reason: withAdvice(message, advice),
    };
  }

  /** QuickJS and Node word these differently. */
  private withTypeAdvice(message: string, position: SourcePosition): string {
    if (message === "TypeError: Assignment to constant variable.")
      return withAdvice(message, USE_LET);
    if (this.kind === "twist" && message === "TypeError: object is not extensible") {
      return withAdvice(message, "Keep a value of your own in game.memory.");
    }
    if (message === "TypeError: cannot convert to object") {
      // A built-in such as `Object.keys` says the same.
      const isCall = calleeAt(this.tree, this.tree.offsetOf(position)) !== undefined;
      return withAdvice(message, isCall ? "It was given undefined or null." : UNPACKING);
    }
    const [isCall, named] = /^TypeError: (?:(\S+) is )?not a function$/.exec(message) ?? [];
    const callee = isCall && (named ?? calleeAt(this.tree, this.tree.offsetOf(position)));
    if (!callee) return message;
    const problem = PLAIN_CALLEE.test(callee) ? `TypeError: ${callee} is not a function` : message;
    return withAdvice(problem, missingFunctionAdvice(callee, this.isSandboxed, this.kind));
  }
}
