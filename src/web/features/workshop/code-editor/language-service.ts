import ts from "typescript";
import type { GuestKind } from "../../../../sandbox/guest.ts";
import { CodeProject } from "./code-project.ts";
import { diagnosticsIn } from "./diagnostics.ts";
import { statementsOf } from "./implied-types.ts";
import type {
  CodeLanguageService,
  Insertion,
  Suggestion,
  SymbolDocs,
  Typings,
} from "./language-service-api.ts";

const ICONS: Record<string, string> = {
  function: "function",
  "local function": "function",
  method: "function",
  property: "property",
  keyword: "keyword",
  class: "class",
  interface: "type",
  type: "type",
  string: "text",
};

/** Keywords and the language's globals sort from here on, after the author's own names. */
const FIRST_GLOBAL_RANK = "15";

/** Answers the editor's requests with TypeScript's language service. */
export function createLanguageService(typings: Typings): CodeLanguageService {
  const projects: Partial<Record<GuestKind, CodeProject>> = {};
  const projectOf = (kind: GuestKind): CodeProject =>
    (projects[kind] ??= new CodeProject(typings, kind));

  const hover: CodeLanguageService["hover"] = ({ kind, text, at }) => {
    const project = projectOf(kind);
    const code = project.open(text);
    const info = project.service.getQuickInfoAtPosition(code.file, code.toServiceOffset(at));
    return info ? { ...docsOf(info), ...code.toEditorSpan(info.textSpan) } : null;
  };

  return {
    hover,
    problems: ({ kind, text }) => diagnosticsIn(projectOf(kind), text),

    suggestions({ kind, text, at }) {
      const project = projectOf(kind);
      const code = project.open(text);
      const found = project.service.getCompletionsAtPosition(
        code.file,
        code.toServiceOffset(at),
        {},
      );
      if (!found) return [];
      const api = project.apiExports();
      const known = found.entries
        // In JavaScript, every word of the file is offered as a guess.
        .filter(({ kind }) => kind !== ts.ScriptElementKind.warning)
        .map(({ name, kind, sortText }): Suggestion => {
          const flags = api.find((entry) => entry.name === name)?.flags;
          const isImported = kind === ts.ScriptElementKind.alias && flags !== undefined;
          const type = isImported ? iconOf(flags) : (ICONS[kind] ?? "variable");
          return { label: name, type, boost: sortText < FIRST_GLOBAL_RANK ? 2 : 0 };
        });
      // The API fits wherever a global does. `isGlobalCompletion` is false in many such places.
      if (found.isMemberCompletion || !known.some(({ label }) => label === "Math")) return known;

      const importer = importerFor(project, text);
      const importable = api
        .filter(
          ({ name, flags }) =>
            flags & ts.SymbolFlags.Value && !known.some(({ label }) => label === name),
        )
        .map(({ name, flags }) => ({
          label: name,
          type: iconOf(flags),
          boost: 1,
          needs: importer(name),
        }));
      return [...known, ...importable];
    },

    suggestionHelp({ kind, text, at, label }) {
      const project = projectOf(kind);
      const code = project.open(text);
      const place = code.toServiceOffset(at);
      const details = project.service.getCompletionEntryDetails(
        code.file,
        place,
        label,
        {},
        undefined,
        {},
        undefined,
      );
      if (details && details.kind !== ts.ScriptElementKind.warning) {
        const isBare =
          details.kind === ts.ScriptElementKind.keyword ||
          details.kind === ts.ScriptElementKind.string;
        return isBare ? null : docsOf(details);
      }
      const imported = importerFor(project, "")(label).insert;
      return hover({ kind, text: imported, at: imported.indexOf("{") + 2 });
    },
  };
}

function iconOf(flags: ts.SymbolFlags): string {
  if (flags & ts.SymbolFlags.Function) return "function";
  return flags & ts.SymbolFlags.Value ? "variable" : "type";
}

/** How to import a name from the API: into the list that is there, or on a new first line. */
function importerFor({ apiModule }: CodeProject, text: string): (name: string) => Insertion {
  for (const { moduleSpecifier, importClause } of statementsOf(text).filter(
    ts.isImportDeclaration,
  )) {
    const list = importClause?.phaseModifier ? undefined : importClause?.namedBindings;
    const last = list && ts.isNamedImports(list) ? list.elements.at(-1) : undefined;
    if (last && ts.isStringLiteral(moduleSpecifier) && moduleSpecifier.text === apiModule) {
      return (name) => ({ from: last.end, insert: `, ${name}` });
    }
  }
  return (name) => ({ from: 0, insert: `import { ${name} } from "${apiModule}";\n` });
}

function docsOf(info: Pick<ts.QuickInfo, "displayParts" | "documentation" | "tags">): SymbolDocs {
  return {
    // The tooltip need not say that a name is imported.
    signature: ts
      .displayPartsToString(info.displayParts)
      .replace(/^\(alias\) /, "")
      .replace(/\n(import|export) \w+$/, ""),
    text: ts.displayPartsToString(info.documentation),
    examples: (info.tags ?? [])
      .filter(({ name }) => name === "example")
      .map(({ text }) => ts.displayPartsToString(text)),
  };
}
