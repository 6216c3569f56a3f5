/** Finds the code that an error is about, near the position that the engine gives for it. */
import type { AnyNode } from "acorn";
import { contains, FUNCTIONS, isOneOf, LOOPS, type SyntaxTree } from "../syntax-tree.ts";
import { declarationsIn, namesIn } from "./declarations.ts";

const WRITES = [
  "AssignmentExpression",
  "UpdateExpression",
  "ForOfStatement",
  "ForInStatement",
] as const;
const BRANCHES = [
  ...FUNCTIONS,
  ...LOOPS,
  "IfStatement",
  "SwitchStatement",
  "TryStatement",
  "ConditionalExpression",
  "LogicalExpression",
  "Program",
] as const;
/** Bounds the host's work, which is not on the bot's budget. */
const MAX_WRITES = 50;

/**
 * The assignment to a constant that threw. QuickJS knows that it must throw, drops the code that
 * follows, and gives the last position in that code. So it is the first that leads straight there.
 */
export function constantWriteBefore(
  tree: SyntaxTree,
  name: string,
  offset: number,
): AnyNode | undefined {
  const [caller] = tree.pathFrom(tree.nodeAt(offset)).slice(-1);
  const declarations = declarationsIn(tree)
    .filter((one) => one.name === name)
    .sort((a, b) => b.scope.start - a.scope.start);
  const isConstantAt = ({ start }: AnyNode): boolean =>
    declarations.find(({ scope }) => contains(scope, start))?.isConstant ?? false;
  const writes = tree
    .find(WRITES)
    .filter((node) => node.start <= offset && namesWrittenBy(node).includes(name))
    .slice(-MAX_WRITES)
    .filter((node) => tree.pathFrom(node).at(-1) === caller && isConstantAt(node));
  return writes.find((node) => contains(branchOf(tree, node), offset)) ?? writes.at(-1);
}

/** The assignment to a name that an offset is part of. */
export function writeAround(tree: SyntaxTree, name: string, offset: number): AnyNode | undefined {
  return tree.pathFrom(tree.nodeAt(offset)).find((node) => namesWrittenBy(node).includes(name));
}

/** The code of what is called by the bracket at an offset. */
export function calleeAt(tree: SyntaxTree, offset: number): string | undefined {
  const call = tree.nodeAt(offset);
  const isCall = isOneOf(call, ["CallExpression", "NewExpression"]) && call.callee.end <= offset;
  return isCall ? tree.textOf(call.callee) : undefined;
}

function namesWrittenBy(node: AnyNode): string[] {
  if (!isOneOf(node, WRITES)) return [];
  return namesIn(node.type === "UpdateExpression" ? node.argument : node.left);
}

/** The largest piece of code around a node that no condition divides from it. */
function branchOf(tree: SyntaxTree, node: AnyNode): AnyNode {
  const endsBranch = (part: AnyNode): boolean => isOneOf(tree.parentOf(part), BRANCHES);
  const branch = tree.pathFrom(node).find(endsBranch) ?? node;
  const parent = tree.parentOf(branch);
  return parent?.type === "Program" ? parent : branch;
}
