/** Chooses, among the loops that a stopped bot was in, the one that is to blame. */
import type { AnyNode } from "acorn";
import { isOneOf, type Loop, LOOPS, type NodeOf, type SyntaxTree } from "../syntax-tree.ts";

/** What a loop's text says of its end. It is a guess, and only ranks loops that were running. */
type Termination = "never" | "unknown" | "certain";

/** Something in a loop that may change a variable or a list. */
interface Mutation {
  /** The code for what is changed, such as `i` or `this.queue`. */
  readonly target: string;
  /** 1 if it grows, -1 if it shrinks, and otherwise 0. */
  readonly direction: number;
  readonly isInEveryIteration: boolean;
}

const DIRECTION_OF = new Map([
  ...["++", "+=", "<", "<=", "push", "unshift", "add", "set"].map((word) => [word, 1] as const),
  ...["--", "-=", ">", ">=", "pop", "shift"].map((word) => [word, -1] as const),
]);
const BRANCHES = [...LOOPS, "IfStatement", "SwitchStatement", "ConditionalExpression"] as const;
/** A loop that counts this far is as good as endless. */
const HUGE_COUNT = 100_000;
/** Bounds the host's work, which is not on the bot's budget. */
const MAX_LOOPS = 20;

/** The loops around the offsets of a call stack, innermost first. */
export function runningLoops(tree: SyntaxTree, offsets: readonly number[]): Loop[] {
  const paths = offsets.flatMap((offset) => tree.pathFrom(tree.nodeAt(offset)));
  return [...new Set(paths.filter((node) => isOneOf(node, LOOPS)))];
}

/** The innermost loop that can't end, or else the innermost that may not. */
export function endlessLoopAmong(tree: SyntaxTree, loops: readonly Loop[]): Loop | undefined {
  const endings = loops.slice(0, MAX_LOOPS).map((loop) => terminationOf(tree, loop));
  return loops[endings.indexOf("never")] ?? loops[endings.indexOf("unknown")];
}

function terminationOf(tree: SyntaxTree, loop: Loop): Termination {
  const changes = mutationsIn(tree, loop);
  if (isOneOf(loop, ["ForOfStatement", "ForInStatement"])) {
    const list = tree.textOf(loop.right);
    const grows = changes.some(({ target, direction }) => target === list && direction > 0);
    return grows ? "unknown" : "certain";
  }
  const { test } = loop;
  if (!test || test.type === "Literal") return hasExit(tree, loop) ? "unknown" : "never";
  if (conditionsIn(test).some((condition) => converges(tree, condition, changes))) {
    return "certain";
  }
  const names = new Set(
    tree.find(["Identifier", "ThisExpression"], test).map((node) => tree.textOf(node)),
  );
  const mayChange =
    tree.find(["CallExpression"], test).length > 0 ||
    changes.some(({ target }) => names.has(target.replace(/[.[].*/s, "")));
  return mayChange ? "unknown" : "never";
}

function hasExit(tree: SyntaxTree, loop: Loop): boolean {
  const exits = ["BreakStatement", "ReturnStatement", "ThrowStatement", "YieldExpression"] as const;
  return tree.find(exits, loop).some((exit) => {
    const path = tree.pathFrom(exit);
    if (exit.type !== "BreakStatement") return path.includes(loop);
    const label = exit.label?.name;
    const left = path.find((node) =>
      label === undefined
        ? isOneOf(node, [...LOOPS, "SwitchStatement"])
        : node.type === "LabeledStatement" && node.label.name === label,
    );
    return left !== undefined && left.start <= loop.start;
  });
}

/** The parts of `a && b`. The loop ends when any of them fails. */
function conditionsIn(test: AnyNode): AnyNode[] {
  const conditions = [];
  let rest = test;
  for (; rest.type === "LogicalExpression" && rest.operator === "&&"; rest = rest.left) {
    conditions.push(rest.right);
  }
  return [...conditions, rest];
}

/** Whether each iteration closes the gap in a condition such as `i < n` or `queue.length`. */
function converges(tree: SyntaxTree, condition: AnyNode, changes: Mutation[]): boolean {
  const stepsOf = (side: AnyNode, direction: number): Mutation[] => {
    const subject = tree.textOf(side).replace(/\.(?:length|size)$/, "");
    return changes
      .filter(({ target }) => target === subject)
      .map((change) => ({ ...change, direction: change.direction * direction }));
  };
  let steps = stepsOf(condition, -1);
  if (condition.type === "BinaryExpression") {
    const { left, operator, right } = condition;
    if (Number(tree.textOf(right).replaceAll("_", "")) >= HUGE_COUNT) return false;
    const direction = DIRECTION_OF.get(operator) ?? 0;
    steps = [...stepsOf(left, direction), ...stepsOf(right, -direction)];
  }
  return (
    steps.every(({ direction }) => direction > 0) &&
    steps.some(({ isInEveryIteration }) => isInEveryIteration)
  );
}

function mutationsIn(tree: SyntaxTree, loop: Loop): Mutation[] {
  const start = (loop.type === "ForStatement" ? loop.init?.end : undefined) ?? loop.start;
  const firstContinue = tree.find(["ContinueStatement"], loop)[0]?.start ?? loop.end;
  const isUnconditional = (node: AnyNode): boolean =>
    node.start < firstContinue &&
    tree.pathFrom(node).find((outer) => isOneOf(outer, BRANCHES)) === loop;
  return tree
    .find(["UpdateExpression", "AssignmentExpression", "CallExpression"], loop)
    .filter((node) => node.start >= start)
    .flatMap((node) => {
      const [target, how] = targetOf(tree, node) ?? [];
      if (!target || how === undefined) return [];
      return {
        target: tree.textOf(target),
        direction: DIRECTION_OF.get(how) ?? 0,
        isInEveryIteration: isUnconditional(node),
      };
    });
}

/** What an expression changes, and by which operator or method. */
function targetOf(
  tree: SyntaxTree,
  node: NodeOf<"UpdateExpression" | "AssignmentExpression" | "CallExpression">,
): [AnyNode, string] | undefined {
  if (node.type === "UpdateExpression") return [node.argument, node.operator];
  if (node.type === "AssignmentExpression") return [node.left, node.operator];
  if (node.callee.type !== "MemberExpression") return undefined;
  const method = tree.textOf(node.callee.property);
  const changesIt = DIRECTION_OF.has(method) || /^(?:splice|delete|clear)$/.test(method);
  return changesIt ? [node.callee.object, method] : undefined;
}
