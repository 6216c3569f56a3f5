/** What could be written at a place in the code. */
import type { SyntaxNode } from "@lezer/common";
import type { Code, Suggestion } from "../language-service-api.ts";
import { expectedStrings } from "./expected-strings.ts";
import { importerFor } from "./imports.ts";
import { Inference } from "./inference.ts";
import { API_MODULE, type Declaration, type Library, membersOf } from "./library.ts";
import { PythonSource } from "./syntax.ts";

export interface Candidate extends Suggestion {
  declaration?: Declaration;
}

/** After these, a name is being made up. */
const NEW_NAME =
  /(\b(def|class|as|lambda)\s+|\bfor\s+(\w+\s*,\s*)*|\bdef\s+\w+\(([^()]*,)?\s*)\w*$/;
const MODULE_NAME = /^\s*(from\s+|import\s+([\w.]+\s*,\s*)*)\w*$/;

export function candidatesAt(library: Library, { kind, text }: Code, at: number): Candidate[] {
  // A word at the cursor lets the parser see `turn.` as a whole expression.
  const source = new PythonSource(`${text.slice(0, at)}_${text.slice(at)}`);
  const inference = new Inference(source, library, { kind, guesses: true });
  const node = source.top.resolveInner(at + 1, -1);
  const line = text.slice(0, at).split("\n").at(-1) ?? "";

  if (node.name === "String") {
    return (expectedStrings(inference, node) ?? []).map((label) => ({
      label,
      type: "text",
      boost: 0,
    }));
  }
  if (node.name === "PropertyName")
    return members(library, inference.typeOf(node.parent?.firstChild)?.name);
  if (node.name !== "VariableName" || NEW_NAME.test(line)) return [];
  if (MODULE_NAME.test(line)) {
    return library.modules.map(({ name, text }) =>
      candidateOf(
        { name, kind: "namespace", signature: `import ${name}`, text },
        name === API_MODULE ? 1 : 0,
      ),
    );
  }
  if (node.parent?.name === "ImportStatement")
    return members(library, source.textOf(node.parent.getChild("VariableName")));
  return namesAt(inference, node);
}

function candidateOf(declaration: Declaration, boost: number): Candidate {
  return { label: declaration.name, type: declaration.kind, boost, declaration };
}

/** Fields come first, so that a cell shows x and y before a tuple's methods. */
function members(library: Library, owner: string | undefined): Candidate[] {
  return membersOf(library, owner)
    .filter(({ name }) => !name.startsWith("_"))
    .map((member) => candidateOf(member, member.kind === "property" ? 1 : 0));
}

function namesAt(inference: Inference, node: SyntaxNode): Candidate[] {
  const { library, source } = inference;
  const own = inference.namesAt(node);
  const isFree = ({ name }: Declaration): boolean => !own.includes(name);
  const importer = importerFor(source);
  const api = membersOf(library, API_MODULE).filter(
    ({ name }) => inference.kind === "bot" || library.twistNames.includes(name),
  );
  return [
    ...own.flatMap((label) => {
      const declaration = inference.lookUp(label, node);
      return declaration ? { ...candidateOf(declaration, 3), label } : [];
    }),
    ...library.keywords.map((label) => ({ label, type: "keyword", boost: 2 })),
    ...api.filter(isFree).map((one) => ({ ...candidateOf(one, 1), needs: importer(one.name) })),
    ...library.builtins
      .filter(isFree)
      .map((one) => candidateOf(one, /^[A-Z]/.test(one.name) ? -1 : 0)),
  ];
}
