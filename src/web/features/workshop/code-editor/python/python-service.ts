import type { Workspace } from "@astral-sh/ruff-wasm-web";
import type { BotLanguageService, SymbolDocs } from "../language-service-api.ts";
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
): BotLanguageService {
  const inferenceOf = (text: string, guesses: boolean): Inference =>
    new Inference(new PythonSource(text), library, { guesses });

  return {
    async problems({ text }) {
      const inference = inferenceOf(text, false);
      const { problems, isBroken } = ruffProblems(await loadRuff(), inference);
      return isBroken ? problems : [...problems, ...apiProblems(inference)];
    },

    suggestions: ({ text, at }) =>
      candidatesAt(library, text, at).map(({ label, type, boost, needs }) => ({
        label,
        type,
        boost,
        needs,
      })),

    suggestionHelp({ text, at, label }) {
      const { declaration } =
        candidatesAt(library, text, at).find((one) => one.label === label) ?? {};
      return docsOf(declaration);
    },

    hover({ text, at }) {
      const inference = inferenceOf(text, true);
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
