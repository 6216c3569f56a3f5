/** Sucrase removes a TypeScript namespace as if it were a type, with any code that is in it. */

export const NAMESPACE_ADVICE =
  "A namespace is removed with the types, and so is the code in it. Move that code out of it.";

const NAMESPACE_HEAD =
  /^\s*(?:export\s+)?(?:namespace|module)\s+([\w$]+)(?:\.[\w$.]+)?\s*(?:[{/]|$)/;
const NO_CODE = /^\s*(?:\/?\*|declare\b).*|\/\/.*/;
const VALUE_DECLARATION = /\b(?:const|let|var|function|class|enum)\s+([\w$]+)/g;

export interface Namespace {
  readonly name: string;
  readonly line: number;
  /** The names of the values in it. */
  readonly members: string[];
}

/** The namespaces with values that compiling has dropped. Both texts have the same lines. */
export function removedNamespaces(source: readonly string[], script: string): Namespace[] {
  const compiled = script.split("\n");
  const namespaces: Namespace[] = [];
  let open: Namespace | undefined;
  source.forEach((text, index) => {
    const kept = compiled[index]?.trim() ?? "";
    const [head = "", name] = NAMESPACE_HEAD.exec(text) ?? [];
    // One in a comment or a string is still there.
    if (name !== undefined && !kept.includes(head.trim())) {
      open = { name, line: index + 1, members: [] };
      namespaces.push(open);
    } else if (kept.replace(NO_CODE, "") !== "") open = undefined;
    const code = text.replace(NO_CODE, "");
    for (const [, member = ""] of code.matchAll(VALUE_DECLARATION)) open?.members.push(member);
  });
  return namespaces.filter(({ members }) => members.length > 0);
}
