/**
 * A bundler keeps a module whole, so the first download would hold all that any screen uses of
 * Valibot, say. This moves the functions and constants that only lazy chunks use into a module of
 * their own. It goes by names and ignores scopes, which can only make it move too little.
 */
import { full } from "acorn-walk";
import { boundBy, exportListOf, namesDeclaredBy, statementsOf } from "./syntax.js";

/** @typedef {import("acorn").AnyNode} Node */

/**
 * @param {string} code
 * @param {string} source The address by which the new module imports what stays.
 * @returns What stays, what has moved, and the exports that have moved under their old names.
 */
export function splitOffUnused(code, source) {
  const statements = statementsOf(code);
  const { list, locals } = exportListOf(statements);
  const parts = statements
    .filter((statement) => statement !== list)
    .flatMap((statement) => partsOf(statement, code));
  const declared = new Set(parts.flatMap(({ declares }) => declares));
  // An import can't be assigned to, so neither side of an assignment can move.
  const assigned = new Set(parts.flatMap(({ assigns }) => assigns));
  const moved = new Set(
    parts.filter(
      ({ isInert, declares, assigns }) =>
        isInert &&
        !declares.some((name) => assigned.has(name)) &&
        !assigns.some((name) => declared.has(name)),
    ),
  );
  const declaring = new Map(parts.flatMap((part) => part.declares.map((name) => [name, part])));
  const kept = parts.filter((part) => !moved.has(part));
  for (const { uses } of kept) {
    for (const part of uses.map((name) => declaring.get(name))) {
      if (part && moved.delete(part)) kept.push(part);
    }
  }

  const movedNames = new Set([...moved].flatMap(({ declares }) => declares));
  const borrowed = [...new Set([...moved].flatMap(({ uses }) => uses))].filter(
    (name) => declared.has(name) && !movedNames.has(name),
  );
  const exportsOf = (/** @type {boolean} */ hasMoved) =>
    [...locals].filter(([, local]) => movedNames.has(local) === hasMoved);
  const listed = (/** @type {string[][]} */ pairs) =>
    pairs.map(([exported, local]) => `${local} as ${exported}`).join();
  const lent = borrowed.map((name) => [`lent_${name}`, name]);
  const textOf = (/** @type {boolean} */ hasMoved) =>
    parts.map((part) => (moved.has(part) === hasMoved ? part.text : "")).join("");
  return {
    kept: `${textOf(false)}export{${listed([...exportsOf(false), ...lent])}};`,
    moved: `import{${lent.map((pair) => pair.join(" as ")).join()}}from"${source}";${textOf(true)}export{${listed(exportsOf(true))}};`,
    movedExports: new Set(exportsOf(true).map(([exported]) => exported)),
  };
}

/**
 * A statement, or each declaration of a list as a statement of its own.
 * @param {Node} statement
 * @param {string} code
 */
function partsOf(statement, code) {
  const textOf = (/** @type {Node} */ { start, end }) => code.slice(start, end);
  if (statement.type === "VariableDeclaration") {
    return statement.declarations.map((one) => ({
      ...namesIn(one),
      text: `${statement.kind} ${textOf(one)};`,
      declares: boundBy(one.id),
      isInert: one.id.type === "Identifier" && isInert(one.init),
    }));
  }
  return [
    {
      ...namesIn(statement),
      text: `${textOf(statement)};`,
      declares: namesDeclaredBy(statement),
      isInert: isInert(statement),
    },
  ];
}

/**
 * Whether a value is the same whenever it is made, and making it does nothing else.
 * @param {Node | null} [node]
 * @returns {boolean}
 */
function isInert(node) {
  if (node?.type === "ArrayExpression") return node.elements.every(isInert);
  if (node?.type === "ObjectExpression") return node.properties.every(isInert);
  if (node?.type === "Property") return !node.computed && isInert(node.value);
  if (node?.type === "TemplateLiteral") return node.expressions.length === 0;
  if (node?.type === "UnaryExpression") return node.argument.type === "Literal";
  if (node?.type === "ClassExpression")
    return node.body.body.every((one) => one.type === "MethodDefinition" && !one.computed);
  return /^Literal$|Function/.test(node?.type ?? "");
}

/** @param {Node | null} [root] */
function namesIn(root) {
  /** @type {string[]} */
  const uses = [];
  /** @type {string[]} */
  const assigns = [];
  if (root) {
    full(root, (node) => {
      if (node.type === "Identifier") uses.push(node.name);
      else if (node.type === "UpdateExpression") assigns.push(...boundBy(node.argument));
      else if (node.type === "AssignmentExpression") assigns.push(...boundBy(node.left));
      else if (node.type === "ForOfStatement" || node.type === "ForInStatement")
        assigns.push(...boundBy(node.left));
    });
  }
  return { uses, assigns };
}
