/** Adds to a compiled script what is needed to find the line of a fault. Lines keep their numbers. */
import type { AnyNode } from "acorn";
import { LAST_THROW } from "./guest-names.ts";
import { isOneOf, SyntaxTree } from "./syntax-tree.ts";

/**
 * QuickJS records the position of the dead `0` for the code that follows, and emits nothing for
 * all this. A bare `0;` would cost work, as it stops the merging of jumps that pass through it.
 */
const POSITION_MARKER = "__position:{break __position;0}";
const BUILT_IN_ERROR = /^new (?:Range|Type|Syntax|Reference)?Error\(/;

type Insertion = [offset: number, text: string];

export function instrument(script: string): string {
  const tree = new SyntaxTree(script);
  const markers = [...loopBodies(tree), ...unpackingStatements(tree)]
    .sort((a, b) => a.start - b.start)
    .flatMap((statement) => markerBefore(tree, statement));
  const insertions = [...markers, ...throwNotes(tree)].sort(([a], [b]) => a - b);
  const pieces = insertions.map(
    ([offset, text], index) => script.slice(insertions[index - 1]?.[0] ?? 0, offset) + text,
  );
  return pieces.join("") + script.slice(insertions.at(-1)?.[0] ?? 0);
}

/** Literals have no position, so the start of `while (true)` would pass for the code before it. */
function loopBodies(tree: SyntaxTree): AnyNode[] {
  return tree
    .find(["WhileStatement", "DoWhileStatement", "ForStatement"])
    .filter(({ type, test }) => type === "DoWhileStatement" || !test || test.type === "Literal")
    .map(({ body }) => body);
}

/** A pattern has no position either, and its code comes before that of its value. */
function unpackingStatements(tree: SyntaxTree): AnyNode[] {
  const hasPattern = (node: AnyNode | null | undefined): boolean =>
    node?.type === "VariableDeclaration" &&
    node.declarations.some(({ id }) => id.type !== "Identifier");
  return tree.find(["VariableDeclaration", "ForStatement", "ForOfStatement"]).filter((node) => {
    if (node.type === "ForOfStatement") return true;
    if (node.type === "ForStatement") return hasPattern(node.init);
    return hasPattern(node) && isInList(tree, node);
  });
}

function isInList(tree: SyntaxTree, statement: AnyNode): boolean {
  return isOneOf(tree.parentOf(statement), ["Program", "BlockStatement", "SwitchCase"]);
}

function markerBefore(tree: SyntaxTree, statement: AnyNode): Insertion[] {
  const parent = tree.parentOf(statement);
  // A label must stay on its loop.
  if (parent?.type === "LabeledStatement") return markerBefore(tree, parent);
  if (isInList(tree, statement)) return [[statement.start, POSITION_MARKER]];
  return [
    [statement.start, `{${POSITION_MARKER}`],
    [statement.end, "}"],
  ];
}

/** Only an `Error` has a stack, so any other `throw` notes its own line. */
function throwNotes(tree: SyntaxTree): Insertion[] {
  return tree
    .find(["ThrowStatement"])
    .filter(({ argument }) => !BUILT_IN_ERROR.test(tree.textOf(argument)))
    .map((node) => [node.start + "throw".length, ` ${LAST_THROW}.line = ${tree.lineOf(node)},`]);
}
