/** How the first download's script hands its names to the lazy chunks. */
import { edited, exportListOf, nameOf, namesDeclaredBy, statementsOf } from "./syntax.js";

/**
 * The lazy chunks import some 400 names. A list of them, each with an alias, hardly compresses,
 * where the word `export` before a declaration takes a few bits.
 * @param {string} code
 * @returns The new code, and the new name of each export.
 */
export function exportInPlace(code) {
  const statements = statementsOf(code);
  const { list, locals } = exportListOf(statements);
  const left = new Set(locals.values());
  const edits = statements
    .filter((statement) => namesDeclaredBy(statement).filter((name) => left.delete(name)).length)
    .map(({ start }) => ({ start, end: start, text: "export " }));
  edits.push({ start: list.start, end: list.end, text: "" });
  return { code: edited(code, edits), newNames: locals };
}

/**
 * @param {string} code
 * @param {string} source The module whose exports have changed.
 * @param {(name: string) => { source: string, name: string }} find Where one of them is now.
 */
export function redirectImports(code, source, find) {
  const edits = statementsOf(code).flatMap((statement) => {
    if (!("source" in statement) || statement.source?.value !== source) return [];
    if (statement.type !== "ImportDeclaration") throw new Error(`A chunk re-exports ${source}.`);
    /** @type {Map<string, string[]>} */
    const bySource = new Map([[source, []]]);
    for (const specifier of statement.specifiers) {
      if (!("imported" in specifier)) throw new Error(`A chunk imports all of ${source}.`);
      const found = find(nameOf(specifier.imported));
      const others = bySource.get(found.source) ?? [];
      bySource.set(found.source, [...others, `${found.name} as ${specifier.local.name}`]);
    }
    const imports = Array.from(
      bySource,
      ([from, names]) => `import{${names.join()}}from"${from}";`,
    );
    return [{ start: statement.start, end: statement.end, text: imports.join("") }];
  });
  return edited(code, edits);
}
