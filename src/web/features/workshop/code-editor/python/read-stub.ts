/** Reads the bot API from its type stub, so that the editor and Pyright have one description. */
import type { SyntaxNode } from "@lezer/common";
import { readAnnotation } from "./annotations.ts";
import { API_MODULE, type Declaration, type Namespace, type PythonType } from "./library.ts";
import { annotationOf, itemsOf, parametersOf, PythonSource } from "./syntax.ts";

export function readStub(text: string): { module: Namespace; classes: Namespace[] } {
  const source = new PythonSource(text);
  const aliases = new Map<string, PythonType | undefined>();
  const classes: Namespace[] = [];
  const typeIn = (node?: SyntaxNode | null): PythonType | undefined =>
    readAnnotation(source, node, (name) => aliases.get(name));

  function declare(statement: SyntaxNode): Declaration[] {
    const target = statement.getChild("VariableName");
    const name = source.textOf(target);
    if (!target) return [];
    if (statement.name === "AssignStatement") return [declareVariable(statement, target)];
    const docs = source.describe(statement);
    if (statement.name === "ClassDefinition") {
      const base = typeIn(itemsOf(statement.getChild("ArgList"))[0])?.name;
      classes.push({
        name,
        text: docs.text,
        base,
        members: declareAll(statement.getChild("Body")),
      });
      return [{ name, kind: "class", ...docs, type: { name } }];
    }
    if (statement.name !== "FunctionDefinition") return [];
    const parameters = parametersOf(statement.getChild("ParamList"))
      .filter((one) => source.textOf(one) !== "self")
      .map((one) => typeIn(annotationOf(one)));
    const signature = docs.signature.replace(/\(self(, )?/, "(");
    const type = typeIn(statement.getChild("TypeDef")?.lastChild);
    return [{ name, kind: "function", ...docs, signature, type, parameters }];
  }

  function declareVariable(statement: SyntaxNode, target: SyntaxNode): Declaration {
    const name = source.textOf(target);
    const text = source.docstringIn(statement.nextSibling);
    const signature = source.textOf(statement).replace(/\s+/g, " ").replace(": TypeAlias", "");
    if (source.textOf(annotationOf(target)) === "TypeAlias") {
      aliases.set(name, typeIn(statement.lastChild));
      return { name, kind: "type", signature, text, type: aliases.get(name) };
    }
    const kind = statement.parent?.name === "Script" ? "variable" : "property";
    return { name, kind, signature, text, type: typeIn(annotationOf(target)) };
  }

  function declareAll(block: SyntaxNode | null): Declaration[] {
    return (block?.getChildren("Statement") ?? []).flatMap(declare);
  }

  const members = declareAll(source.top);
  return {
    module: { name: API_MODULE, text: source.docstringIn(source.top.firstChild), members },
    classes,
  };
}
