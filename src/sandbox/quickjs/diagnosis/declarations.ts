import type { AnyNode } from "acorn";
import { FUNCTIONS, type SyntaxTree } from "../syntax-tree.ts";

export interface Declaration {
  readonly name: string;
  readonly isConstant: boolean;
  readonly node: AnyNode;
  /** The block, loop or function that it is made in. */
  readonly scope: AnyNode;
}

/** The variables, functions and parameters of a script. */
export function declarationsIn(tree: SyntaxTree): Declaration[] {
  return tree.find(["VariableDeclaration", ...FUNCTIONS]).flatMap((node) => {
    const declare = (patterns: AnyNode[], scope: AnyNode, isConstant = false): Declaration[] =>
      patterns.flatMap(namesIn).map((name) => ({ name, isConstant, node, scope }));
    const outer = tree.parentOf(node) ?? node;
    if (node.type === "VariableDeclaration") {
      const patterns = node.declarations.map(({ id }) => id);
      return declare(patterns, outer, node.kind === "const");
    }
    const own = node.type === "FunctionDeclaration" && node.id ? [node.id] : [];
    return [...declare(own, outer), ...declare(node.params, node)];
  });
}

/** The variables that a pattern such as `{ x, y }` gives values to. */
export function namesIn(pattern: AnyNode | null): string[] {
  if (pattern?.type === "Identifier") return [pattern.name];
  if (pattern?.type === "ArrayPattern") return pattern.elements.flatMap(namesIn);
  if (pattern?.type === "ObjectPattern") return pattern.properties.flatMap(namesIn);
  if (pattern?.type === "Property") return namesIn(pattern.value);
  if (pattern?.type === "AssignmentPattern") return namesIn(pattern.left);
  return pattern?.type === "RestElement" ? namesIn(pattern.argument) : [];
}

/** The names of the functions at the top level that nothing else mentions, not even an export. */
export function unusedFunctionsIn(tree: SyntaxTree): string[] {
  const mentions = new Map<string, number>();
  for (const { name } of tree.find(["Identifier"]))
    mentions.set(name, (mentions.get(name) ?? 0) + 1);
  return tree.find(FUNCTIONS).flatMap((node) => {
    const parent = tree.parentOf(node);
    const isValue = parent?.type === "VariableDeclarator";
    const scope = isValue ? tree.pathFrom(parent)[2] : parent;
    const names = scope?.type === "Program" ? namesIn((isValue ? parent.id : node.id) ?? null) : [];
    return names.filter((name) => mentions.get(name) === 1);
  });
}
