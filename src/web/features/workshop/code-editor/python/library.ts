/** What the editor knows of the names that a Python bot or twist can use. */
import type { SymbolDocs } from "../language-service-api.ts";

export const API_MODULE = "snakeyard";

export interface PythonType {
  /** Of a class or a module in the library. */
  name: string;
  /** What indexing it, or looping over it, gives. */
  item?: PythonType;
  /** What unpacking it gives. */
  parts?: (PythonType | undefined)[];
  /** The only strings that it can be. */
  values?: string[];
}

export interface Declaration extends Omit<SymbolDocs, "examples"> {
  name: string;
  /** CodeMirror's name for its icon. */
  kind: "function" | "class" | "type" | "variable" | "property" | "namespace";
  /** Of its value, or for a function or a class, of what calling it gives. */
  type?: PythonType;
  parameters?: (PythonType | undefined)[];
}

/** A module or a class. */
export interface Namespace {
  name: string;
  text: string;
  base?: string;
  members: Declaration[];
}

export interface Library {
  keywords: string[];
  builtins: Declaration[];
  /** Those that a bot may import. */
  modules: Namespace[];
  classes: Namespace[];
  /** Those of the API's names that are of use to a twist. */
  twistNames: string[];
}

export function named<Item extends { name: string }>(
  items: readonly Item[],
  name?: string,
): Item | undefined {
  return items.find((item) => item.name === name);
}

/** A class's own members come before those that it inherits. */
export function membersOf(library: Library, name: string | undefined): Declaration[] {
  const found = named(library.classes, name) ?? named(library.modules, name);
  return found ? [...found.members, ...membersOf(library, found.base)] : [];
}
