/** The places at which a bot's code gives a name a value. */
import type { SyntaxNode } from "@lezer/common";
import { type Import, importsIn } from "./imports.ts";
import { around, childrenOf, itemsOf, parametersOf, type PythonSource } from "./syntax.ts";

/** From a value to the part of it that a name gets: each of its items, or one by its place. */
export type Path = ("item" | number)[];

export type Origin =
  | { kind: "value"; value: SyntaxNode | undefined; path: Path }
  | { kind: "parameter"; owner: SyntaxNode; index: number }
  | { kind: "definition"; definition: SyntaxNode }
  | ({ kind: "import" } & Import);

export type Binding = Origin & { name: string; node: SyntaxNode; scope: SyntaxNode };

const COMPREHENSIONS = [
  "ComprehensionExpression",
  "ArrayComprehensionExpression",
  "SetComprehensionExpression",
  "DictionaryComprehensionExpression",
];
const SCOPES = ["Script", "FunctionDefinition", "LambdaExpression", "ClassDefinition"];

export function bindingsIn(source: PythonSource): Binding[] {
  const bindings: Binding[] = [];
  const bind = (node: SyntaxNode, origin: Origin, scope = around(node, SCOPES)[0]): void => {
    if (scope) bindings.push({ ...origin, name: source.textOf(node), node, scope });
  };
  const unpack = (
    targets: SyntaxNode[],
    value: SyntaxNode | undefined,
    path: Path,
    scope?: SyntaxNode,
  ): void => {
    for (const [index, target] of targets.entries()) {
      const inner = targets.length > 1 ? [...path, index] : path;
      if (target.name === "VariableName")
        bind(target, { kind: "value", value, path: inner }, scope);
      else if (/^(Tuple|Array|Parenthesized)Expression$/.test(target.name))
        unpack(itemsOf(target), value, inner, scope);
    }
  };

  for (const one of importsIn(source)) bind(one.local, { kind: "import", ...one });
  for (const definition of source.all("FunctionDefinition", "ClassDefinition")) {
    const name = definition.getChild("VariableName");
    if (name) bind(name, { kind: "definition", definition }, around(definition, SCOPES)[0]);
  }
  for (const owner of source.all("FunctionDefinition", "LambdaExpression")) {
    for (const [index, name] of parametersOf(owner.getChild("ParamList")).entries()) {
      bind(name, { kind: "parameter", owner, index });
    }
  }
  for (const assignment of source.all("AssignStatement", "NamedExpression")) {
    const items = itemsOf(assignment).filter(({ name }) => name !== "TypeDef");
    const sign = items.findIndex(({ name }) => name === "AssignOp");
    const targets = sign < 0 ? items : items.slice(0, sign);
    const values = items.slice(targets.length + 1);
    if (values.length === 1) unpack(targets, values[0], []);
    else
      for (const [index, target] of targets.entries())
        unpack([target], values.length === targets.length ? values[index] : undefined, []);
  }
  // A call's brackets serve for a generator too.
  for (const loop of source.all("ForStatement", "ArgList", ...COMPREHENSIONS)) {
    const items = itemsOf(loop);
    for (const [start, { name }] of items.entries()) {
      const end =
        name === "for" ? items.findIndex((one, index) => index > start && one.name === "in") : -1;
      const scope = loop.name === "ForStatement" ? undefined : loop;
      if (end >= 0) unpack(items.slice(start + 1, end), items[end + 1], ["item"], scope);
    }
  }
  for (const statement of source.all("WithStatement", "TryStatement")) {
    unpack(
      childrenOf(statement).filter(({ prevSibling }) => prevSibling?.name === "as"),
      undefined,
      [],
    );
  }
  return bindings.sort((a, b) => a.node.from - b.node.from);
}

/** Those that code at a node can see, by scope from the innermost outwards. */
export function visibleAt(bindings: readonly Binding[], node: SyntaxNode): Binding[][] {
  return around(node, [...SCOPES, ...COMPREHENSIONS, "ArgList"]).map(({ from, name }) =>
    bindings.filter(({ scope }) => scope.from === from && scope.name === name),
  );
}
