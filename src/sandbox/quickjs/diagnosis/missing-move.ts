/** What to tell the author of a file whose exports have no function `move`. */
import { anyOf, quote } from "../../../util/text.ts";
import type { Diagnosis } from "../../bot-errors.ts";
import type { MissingMove } from "../move-export.ts";
import type { SyntaxTree } from "../syntax-tree.ts";
import { declarationsIn } from "./declarations.ts";
import { type Namespace, NAMESPACE_ADVICE } from "./namespaces.ts";

const PROBLEM = "This file exports no function called move.";
const EXAMPLE = 'export function move(turn) { return "up"; }';
const MAX_NAMES = 3;

export function diagnoseMissingMove(
  { move, others }: MissingMove,
  tree: SyntaxTree,
  namespaces: readonly Namespace[],
): Diagnosis {
  const declarations = declarationsIn(tree).filter(({ scope }) => scope.type === "Program");
  const lineOf = (name: string | undefined): number | null => {
    const found = declarations.find((one) => one.name === name);
    return found ? tree.lineOf(found.node) : null;
  };
  if (move !== "") {
    const reason = `The export move must be a function, not ${move}. Write: ${EXAMPLE}`;
    return { line: lineOf("move"), reason };
  }
  const namespace = namespaces.find(({ members }) => members.includes("move"));
  if (namespace) return { line: namespace.line, reason: `${PROBLEM} ${NAMESPACE_ADVICE}` };

  const exported = others.split(" ").filter(Boolean);
  const meant = [...exported, ...declarations.map(({ name }) => name)].find(
    (name) => name.toLowerCase() === "move",
  );
  const advice = adviceFor(meant, exported);
  return { line: lineOf(meant ?? exported[0]), reason: `${PROBLEM} ${advice}: ${EXAMPLE}` };
}

/** @param meant The file's own spelling of "move", if it has one. */
function adviceFor(meant: string | undefined, exported: readonly string[]): string {
  if (meant !== undefined && exported.includes(meant)) return `Write ${meant} in small letters`;
  if (meant === "move") return 'Put "export" in front of it';
  if (meant !== undefined) return `Write ${meant} in small letters, with "export" in front`;
  if (exported.includes("default")) return "Its default export is no plain function either. Write";
  if (exported.length === 0) return "Write one";
  return `Rename ${anyOf(exported.slice(0, MAX_NAMES).map(quote))}, or add one`;
}
