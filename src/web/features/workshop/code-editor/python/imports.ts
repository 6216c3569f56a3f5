/** A bot's import statements. */
import type { SyntaxNode } from "@lezer/common";
import type { Insertion } from "../language-service-api.ts";
import { API_MODULE } from "./library.ts";
import { childrenOf, type PythonSource } from "./syntax.ts";

/** `import module as local`, or `from module import member as local`. */
export interface Import {
  statement: SyntaxNode;
  /** The first part of its name. */
  module: SyntaxNode;
  /** It may be a star. */
  member?: SyntaxNode;
  local: SyntaxNode;
}

export function importsIn(source: PythonSource): Import[] {
  return source.all("ImportStatement").flatMap((statement) => {
    const children = childrenOf(statement);
    const from = children[0]?.name === "from" ? children[1] : undefined;
    const listed = children.filter(
      (node) =>
        (node.name === "VariableName" || source.textOf(node) === "*") &&
        ["import", ",", "("].includes(node.prevSibling?.name ?? ""),
    );
    return listed.map((name): Import => {
      const module = from ?? name;
      const alias = name.nextSibling?.name === "as" ? name.nextSibling.nextSibling : null;
      return { statement, module, member: from && name, local: alias ?? name };
    });
  });
}

/** How to import a name from the bot API: into the list that is there, or on a line of its own. */
export function importerFor(source: PythonSource): (name: string) => Insertion {
  const last = importsIn(source).findLast(
    ({ statement, module, member }) =>
      statement.parent?.name === "Script" &&
      member?.name === "VariableName" &&
      source.textOf(module) === API_MODULE,
  );
  if (last) return (name) => ({ from: last.local.to, insert: `, ${name}` });
  // Nothing may come before these.
  const first = source.top
    .getChildren("Statement")
    .find((one) => !source.docstringIn(one) && !source.textOf(one).startsWith("from __future__"));
  const from = first?.prevSibling?.name === "Comment" ? first.prevSibling.from : (first?.from ?? 0);
  const gap = first?.name === "ImportStatement" ? "\n" : "\n\n";
  return (name) => ({ from, insert: `from ${API_MODULE} import ${name}${gap}` });
}
