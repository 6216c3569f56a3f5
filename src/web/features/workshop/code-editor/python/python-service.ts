import type { Workspace } from "@astral-sh/ruff-wasm-web";
import type { Code, CodeLanguageService, SymbolDocs } from "../language-service-api.ts";
import { apiProblems } from "./api-problems.ts";
import { Inference } from "./inference.ts";
import type { Declaration, Library } from "./library.ts";
import { ruffProblems } from "./ruff-problems.ts";
import { candidatesAt } from "./suggestions.ts";
import { PythonSource } from "./syntax.ts";

/**
 * Answers the editor's requests about Python.
 * @param loadRuff Only `problems` waits for it, as it is a large download.
 */
export function createPythonService(
  library: Library,
  loadRuff: () => Promise<Workspace>,
): CodeLanguageService {
  const inferenceOf = ({ kind, text }: Code, guesses: boolean): Inference =>
    new Inference(new PythonSource(text), library, { kind, guesses });

  return {
    async problems(code) {
      const inference = inferenceOf(code, false);
      const { problems, isBroken } = ruffProblems(await loadRuff(), inference);
      return isBroken ? problems : [...problems, ...apiProblems(inference)];
    },

    suggestions: ({ at, ...code }) =>
      candidatesAt(library, code, at).map(({ label, type, boost, needs }) => ({
        label,
        type,
        boost,
        needs,
      })),

    suggestionHelp({ at, label, ...code }) {
      const { declaration } =
        candidatesAt(library, code, at).find((one) => one.label === label) ?? {};
      return docsOf(declaration);
    },

    hover({ at, ...code }) {
      const inference = inferenceOf(code, true);
      const sides = ([1, -1] as const).map((side) => inference.source.top.resolveInner(at, side));
      const node = sides.find(({ name }) => name === "VariableName" || name === "PropertyName");
      if (!node) return null;
      const docs = docsOf(
        inference.declarationOf(node.name === "PropertyName" ? node.parent : node),
      );
      return docs && { ...docs, from: node.from, to: node.to };
    },
  };
}

/** A bare name tells nothing. */
function docsOf(declaration: Declaration | undefined): SymbolDocs | null {
  if (!declaration || declaration.signature === declaration.name) return null;
  return { signature: declaration.signature, text: declaration.text, examples: [] };
}
