/** Reading and editing a bundled module. */
import { parse } from "acorn";

/** @typedef {import("acorn").AnyNode} Node */
/** @typedef {{ start: number, end: number, text: string }} Edit */

/** @param {string} code */
export function statementsOf(code) {
  return parse(code, { ecmaVersion: "latest", sourceType: "module" }).body;
}

/** @param {import("acorn").Identifier | import("acorn").Literal} node */
function nameOf(node) {
  return node.type === "Identifier" ? node.name : String(node.value);
}

/** @param {Node} statement */
export function namesDeclaredBy(statement) {
  if (statement.type === "FunctionDeclaration" || statement.type === "ClassDeclaration")
    return statement.id ? [statement.id.name] : [];
  return statement.type === "VariableDeclaration"
    ? statement.declarations.flatMap(({ id }) => boundBy(id))
    : [];
}

/**
 * The variables that a pattern sets.
 * @param {Node | null} node
 * @returns {string[]}
 */
export function boundBy(node) {
  if (node?.type === "Identifier") return [node.name];
  if (node?.type === "ArrayPattern") return node.elements.flatMap(boundBy);
  if (node?.type === "ObjectPattern") return node.properties.flatMap(boundBy);
  if (node?.type === "Property") return boundBy(node.value);
  if (node?.type === "AssignmentPattern") return boundBy(node.left);
  return node?.type === "RestElement" ? boundBy(node.argument) : [];
}

/**
 * A bundle's one `export {…}`, and the local name of each export.
 * @param {ReturnType<typeof statementsOf>} statements
 */
export function exportListOf(statements) {
  const list = statements.find((statement) => statement.type === "ExportNamedDeclaration");
  if (!list) throw new Error("The module has no list of exports.");
  const locals = new Map(
    list.specifiers.map(({ exported, local }) => [nameOf(exported), nameOf(local)]),
  );
  return { list, locals };
}

/**
 * @param {string} code
 * @param {Edit[]} edits They don't overlap.
 */
export function edited(code, edits) {
  let result = "";
  let copied = 0;
  for (const { start, end, text } of edits.toSorted((a, b) => a.start - b.start)) {
    result += code.slice(copied, start) + text;
    copied = end;
  }
  return result + code.slice(copied);
}
