/** An assignment as YAML. Every error names a line and a column. */
import {
  type Document,
  isMap,
  isNode,
  isScalar,
  isSeq,
  LineCounter,
  parseDocument,
  stringify,
  visit,
} from "yaml";
import { InputError, messageOf } from "../util/errors.ts";
import { checkFormat } from "../util/format-version.ts";
import { check, FieldError, isRecord } from "../util/schema.ts";
import { escapeControls, linesOf, quote } from "../util/text.ts";
import type { Assignment } from "./assignment.ts";
import { MAX_ASSIGNMENT_LENGTH } from "./identify.ts";
import { resolveAssignment } from "./resolve.ts";
import {
  ASSIGNMENT_FORMAT,
  ASSIGNMENT_VERSION,
  type AssignmentData,
  assignmentSchema,
} from "./schema.ts";

const MAX_MESSAGE_LENGTH = 200;

/** For the slips that people make most, in place of the parser's words. */
const ADVICE: Record<string, string> = {
  BLOCK_AS_IMPLICIT_KEY:
    "A colon here starts another field. Put the text in quotes, or check how the next line is indented.",
  TAB_AS_INDENT: "Indent with spaces, not tabs.",
  MULTIPLE_DOCS: "A file holds one assignment, and --- starts another.",
  RESOURCE_EXHAUSTION: "It is nested too deeply.",
};

/** @throws An `InputError` that says what is wrong, and where. */
export function readAssignment(text: string): Assignment {
  const file = new AssignmentFile(text);
  return file.resolve(file.data);
}

export function formatAssignment(data: AssignmentData): string {
  return stringify(data, { lineWidth: 0, blockQuote: "literal", aliasDuplicateObjects: false });
}

/** A file whose fields have been checked, though its games may be unfit to play. */
export class AssignmentFile {
  readonly data: AssignmentData;
  private readonly lines = new LineCounter();
  private readonly document: Document;

  /** @throws An `InputError` that says what is wrong, and where. */
  constructor(text: string) {
    if (text.length > MAX_ASSIGNMENT_LENGTH) {
      throw new InputError(`An assignment is at most ${MAX_ASSIGNMENT_LENGTH / 1024} kB.`);
    }
    // The parser's own check for repeated keys takes quadratic time.
    const options = {
      lineCounter: this.lines,
      prettyErrors: false,
      uniqueKeys: false,
      merge: true,
    };
    const yaml = linesOf(text).map(withPlainSpaces).join("\n");
    this.document = parseDocument(yaml, { ...options, logLevel: "error" });
    if (this.document.errors.length > 0) this.checkNoFence(yaml);
    const data = this.plainData();
    this.data = this.locating(() => {
      const isOurs = isRecord(data) && data.format === ASSIGNMENT_FORMAT;
      try {
        checkFormat(data, ASSIGNMENT_FORMAT, ASSIGNMENT_VERSION, "assignment");
      } catch (error) {
        throw new FieldError(messageOf(error), [isOurs ? "version" : "format"]);
      }
      return check(assignmentSchema, data, "assignment");
    });
  }

  /** @param data Its own, perhaps with the text of the files that it names. */
  resolve(data: AssignmentData): Assignment {
    return this.locating(() => resolveAssignment(data));
  }

  /** The same error, with the place of its field. */
  located({ message, path }: FieldError): InputError {
    const plain = message
      .replace(/^assignment\.tasks\[\d+\] /, "This task ")
      .replace(/^assignment(\.tasks\[\d+\])?\./, "")
      .replace(/^assignment/, "The assignment");
    return this.errorAt(this.offsetOf(path), plain);
  }

  private locating<Result>(work: () => Result): Result {
    try {
      return work();
    } catch (error) {
      throw error instanceof FieldError ? this.located(error) : error;
    }
  }

  private plainData(): unknown {
    const [error] = this.document.errors;
    if (error) throw this.errorAt(error.pos[0], ADVICE[error.code] ?? shortened(error.message));
    try {
      visit(this.document, {
        Map: (_, { items }) => this.checkKeysDiffer(items.map(({ key }) => key)),
        Alias: (_, alias) => {
          if (alias.resolve(this.document)) return;
          throw this.errorAt(alias.range?.[0] ?? 0, "A text that begins with * needs quotes.");
        },
      });
      return this.document.toJS();
    } catch (thrown) {
      if (thrown instanceof InputError) throw thrown;
      throw this.errorAt(0, "It is nested too deeply, or repeats too much through aliases.");
    }
  }

  private checkNoFence(yaml: string): void {
    const at = yaml.search(/^```/m);
    if (at >= 0) throw this.errorAt(at, "Delete the lines of ``` that stand round the assignment.");
  }

  private checkKeysDiffer(keys: readonly unknown[]): void {
    const seen = new Set<unknown>();
    for (const { value, range } of keys.filter((key) => isScalar(key))) {
      if (seen.has(value)) throw this.errorAt(range?.[0] ?? 0, `${quote(value)} is given twice.`);
      seen.add(value);
    }
  }

  /** Of the field's name, or of the nearest part of the file that is there. */
  private offsetOf(path: readonly unknown[]): number {
    let node: unknown = this.document.contents;
    let place = node;
    for (const step of path) {
      const pair = isMap(node) && node.items.find(({ key }) => isScalar(key) && key.value === step);
      node = pair ? pair.value : isSeq(node) && node.items[Number(step)];
      if (pair) place = pair.key;
      else if (node) place = node;
    }
    return isNode(place) ? (place.range?.[0] ?? 0) : 0;
  }

  private errorAt(offset: number, message: string): InputError {
    const { line, col } = this.lines.linePos(offset);
    return new InputError(`Line ${Math.max(1, line)}, column ${Math.max(1, col)}: ${message}`);
  }
}

/** Text that is copied from a web page or a mail has no-break spaces, which YAML takes for letters. */
function withPlainSpaces(line: string): string {
  return line.replace(/^[-\s]+|:\s+/g, (blanks) => blanks.replaceAll("\u00a0", " "));
}

function shortened(message: string): string {
  return `${escapeControls(message.slice(0, MAX_MESSAGE_LENGTH))}.`;
}
