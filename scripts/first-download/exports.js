/** How the first download's script hands its names to the lazy chunks. */
import { edited, exportListOf, namesDeclaredBy, statementsOf } from "./syntax.js";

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
  // Parsing every chunk whole would take seconds, and minified imports have one form.
  const pieces = code.split(new RegExp(`import\\s*\\{([^{}]*)\\}\\s*from\\s*"${source}";`));
  return pieces
    .map((piece, index) => {
      if (index % 2 === 1) return importsOf(piece, source, find);
      if (piece.replaceAll(`import"${source}"`, "").includes(source))
        throw new Error(`A chunk uses ${source} other than by importing names.`);
      return piece;
    })
    .join("");
}

/**
 * @param {string} specifiers What stood between the braces.
 * @param {string} source It is still imported first, so that modules run in the same order.
 * @param {Parameters<typeof redirectImports>[2]} find
 */
function importsOf(specifiers, source, find) {
  /** @type {Map<string, string[]>} */
  const bySource = new Map([[source, []]]);
  for (const [, imported = "", local = imported] of specifiers.matchAll(
    /([\w$]+)(?: as ([\w$]+))?/g,
  )) {
    const found = find(imported);
    bySource.set(found.source, [
      ...(bySource.get(found.source) ?? []),
      `${found.name} as ${local}`,
    ]);
  }
  return Array.from(bySource, ([from, names]) => `import{${names.join()}}from"${from}";`).join("");
}
