import type { SyntaxNode } from "@lezer/common";
import type { PythonType } from "./library.ts";
import { itemsOf, type PythonSource } from "./syntax.ts";

/**
 * The type that an annotation names. Of a union that is the first, which leaves out None.
 * @param aliasOf Gives the type that a name stands for, if it is not a class's.
 */
export function readAnnotation(
  source: PythonSource,
  node: SyntaxNode | null | undefined,
  aliasOf: (name: string) => PythonType | undefined,
): PythonType | undefined {
  const read = (inner?: SyntaxNode | null): PythonType | undefined =>
    readAnnotation(source, inner, aliasOf);
  if (!node || node.name === "None" || node.name === "Ellipsis") return undefined;
  if (node.name === "BinaryExpression") return read(node.firstChild) ?? read(node.lastChild);
  const subscript = node.getChild("Subscript");
  const name =
    source
      .contentOf((subscript && node.firstChild) ?? node)
      .split(".")
      .at(-1) ?? "";
  if (!subscript) return aliasOf(name) ?? { name };
  const items = itemsOf(subscript);
  if (name === "Literal") return { name: "str", values: items.map((one) => source.contentOf(one)) };
  if (name === "Optional") return read(items[0]);
  // A dict's keys and values differ, and so may a tuple's parts.
  if (name === "dict") return { name };
  const isFixed = name === "tuple" && items.at(-1)?.name !== "Ellipsis";
  return isFixed ? { name, parts: items.map(read) } : { name, item: read(items[0]) };
}
