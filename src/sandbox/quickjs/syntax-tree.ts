import { type AnyNode, parse } from "acorn";
import { fullAncestor } from "acorn-walk";
import type { SourcePosition } from "./call-stack.ts";

export type NodeOf<Type extends AnyNode["type"]> = Extract<AnyNode, { type: Type }>;

export const FUNCTIONS = [
  "FunctionDeclaration",
  "FunctionExpression",
  "ArrowFunctionExpression",
] as const;
export const LOOPS = [
  "WhileStatement",
  "DoWhileStatement",
  "ForStatement",
  "ForOfStatement",
  "ForInStatement",
] as const;

export type Loop = NodeOf<(typeof LOOPS)[number]>;

export function isOneOf<Type extends AnyNode["type"]>(
  node: AnyNode | null | undefined,
  types: readonly Type[],
): node is NodeOf<Type> {
  return types.some((type) => type === node?.type);
}

export function contains(node: AnyNode, offset: number): boolean {
  return node.start <= offset && offset < node.end;
}

/** A compiled script, parsed. One that can't be parsed has no nodes: its engine will say why. */
export class SyntaxTree {
  readonly text: string;
  /** In the order of the text, each before those inside it. */
  private readonly nodes: AnyNode[];
  private readonly parents = new Map<AnyNode, AnyNode | undefined>();

  constructor(text: string) {
    this.text = text;
    try {
      const program = parse(text, {
        ecmaVersion: "latest",
        allowReturnOutsideFunction: true,
        locations: true,
      });
      fullAncestor(program, (node, _state, path) => this.parents.set(node, path.at(-2)));
    } catch (error) {
      if (!(error instanceof SyntaxError || error instanceof RangeError)) throw error;
      this.parents.clear();
    }
    this.nodes = [...this.parents.keys()].reverse().sort((a, b) => a.start - b.start);
  }

  /** The nodes of these types, in the whole script or within one node. */
  find<Type extends AnyNode["type"]>(types: readonly Type[], within?: AnyNode): NodeOf<Type>[] {
    return this.nodes
      .filter((node) => isOneOf(node, types))
      .filter((node) => !within || (contains(within, node.start) && node.end <= within.end));
  }

  parentOf(node: AnyNode): AnyNode | undefined {
    return this.parents.get(node);
  }

  /** The node and those around it, innermost first, up to and with its function. */
  pathFrom(node: AnyNode | undefined): AnyNode[] {
    const path = [];
    for (let next = node; next; next = this.parentOf(next)) {
      path.push(next);
      if (isOneOf(next, FUNCTIONS)) break;
    }
    return path;
  }

  /** The innermost node at an offset. */
  nodeAt(offset: number): AnyNode | undefined {
    return this.nodes.findLast((node) => contains(node, offset));
  }

  textOf(node: AnyNode): string {
    return this.text.slice(node.start, node.end);
  }

  lineOf(node: AnyNode): number {
    return node.loc?.start.line ?? 1;
  }

  offsetOf({ line, column }: SourcePosition): number {
    const lines = this.text.split("\n", line);
    const before = Array.from(lines.pop() ?? "").slice(0, column - 1);
    return [...lines, before.join("")].join("\n").length;
  }
}
