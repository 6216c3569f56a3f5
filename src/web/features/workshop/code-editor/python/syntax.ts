/** Reading Lezer's syntax tree of Python, which is made for broken code too. */
import type { SyntaxNode } from "@lezer/common";
import { parser } from "@lezer/python";

const PUNCTUATION = ["(", ")", "[", "]", "{", "}", ",", ":", "Comment"];

export class PythonSource {
  readonly text: string;
  readonly top: SyntaxNode;

  constructor(text: string) {
    this.text = text;
    this.top = parser.parse(text).topNode;
  }

  textOf(node: SyntaxNode | null | undefined): string {
    return node ? this.text.slice(node.from, node.to) : "";
  }

  /** A string's text, without its quotes. */
  contentOf(node: SyntaxNode): string {
    return this.textOf(node).replace(/^["']+|["']+$/g, "");
  }

  /** All nodes of these kinds, in the order of the text. */
  all(...kinds: string[]): SyntaxNode[] {
    const found: SyntaxNode[] = [];
    this.top.cursor().iterate(({ name, node }) => {
      if (kinds.includes(name)) found.push(node);
    });
    return found;
  }

  /** The docstring that a statement is, as one line for each paragraph. */
  docstringIn(statement: SyntaxNode | null | undefined): string {
    const string = statement?.name === "ExpressionStatement" && statement.getChild("String");
    if (!string) return "";
    const paragraphs = this.textOf(string)
      .replace(/^("""|'''|["'])([^]*)\1$/, "$2")
      .trim()
      .split(/\n\s*\n/);
    return paragraphs.map((one) => one.trim().replace(/\s+/g, " ")).join("\n");
  }

  /** How a function or a class is declared, and its docstring. */
  describe(definition: SyntaxNode): { signature: string; text: string } {
    const body = definition.getChild("Body");
    const header = this.text.slice(definition.from, body?.from ?? definition.to);
    const signature = header.replace(/\s+/g, " ").replace("( ", "(").replace(/,? \)/, ")");
    return { signature, text: this.docstringIn(body?.getChild("Statement")) };
  }
}

export function childrenOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  const children: SyntaxNode[] = [];
  for (let child = node?.firstChild; child; child = child.nextSibling) children.push(child);
  return children;
}

/** Its children, without brackets, commas and comments. */
export function itemsOf(node: SyntaxNode | null | undefined): SyntaxNode[] {
  return childrenOf(node).filter(({ name, type }) => !PUNCTUATION.includes(name) && !type.isError);
}

/** The nodes of these kinds that it lies in, innermost first. */
export function around(node: SyntaxNode, kinds: readonly string[]): SyntaxNode[] {
  const found: SyntaxNode[] = [];
  for (let outer = node.parent; outer; outer = outer.parent) {
    if (kinds.includes(outer.name)) found.push(outer);
  }
  return found;
}

/** The names in a `ParamList`. A default value may be a name too. */
export function parametersOf(list: SyntaxNode | null): SyntaxNode[] {
  return (list?.getChildren("VariableName") ?? []).filter(
    ({ prevSibling }) => prevSibling?.name !== "AssignOp",
  );
}

/** The type that is written after a name. */
export function annotationOf({ nextSibling }: SyntaxNode): SyntaxNode | null {
  return nextSibling?.name === "TypeDef" ? nextSibling.lastChild : null;
}
