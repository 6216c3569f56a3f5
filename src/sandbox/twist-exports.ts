/** Finds a twist's hooks among its exports, and tells its author of any that would never run. */
import { HOOK_NAMES, type HookName } from "../game/twists/twist-program.ts";
import { anyOf, escapeControls, linesOf } from "../util/text.ts";
import { BotLoadError } from "./bot-errors.ts";
import { looseName, nameIn } from "./guest-terms.ts";
import type { SourceFile } from "./guest.ts";
import { LANGUAGE_NAMES, languageOf } from "./languages.ts";
import { compile } from "./quickjs/compile.ts";
import { unusedFunctionsIn } from "./quickjs/diagnosis/declarations.ts";
import { SyntaxTree } from "./quickjs/syntax-tree.ts";

/** The name that a line declares, in either language. */
const DECLARATION =
  /^(\s*)(?:(?:(?:export|async|function\*?|const|let|var|def|class)\s+){1,3}(\w+)|(?:(?:module\.)?exports\.)?(\w+)\s*[:=])/;

const HEADINGS = {
  typescript: (name: string) => `export function ${name}(game) { … }`,
  python: (name: string) => `def ${name}(game):`,
};

/**
 * Where a name is declared, judged from the text: the least indented line that does so.
 * @param word If it comes on that line or a later one, that is the line.
 */
export function lineOfExport(source: string, name: string, word?: string): number | null {
  const lines = linesOf(source);
  const [first] = lines
    .flatMap((text, index) => {
      const [, indent = "", declared, assigned] = DECLARATION.exec(text) ?? [];
      return (declared ?? assigned) === name ? [{ index, depth: indent.length }] : [];
    })
    .sort((a, b) => a.depth - b.depth);
  if (!first) return null;
  const keys = word === undefined ? [] : [`${word}:`, `${word}":`, `${word}':`];
  const later = lines
    .slice(first.index)
    .findIndex((text) => keys.some((key) => text.includes(key)));
  return first.index + Math.max(0, later) + 1;
}

/**
 * @param types As in `TwistExports`.
 * @returns The line of each hook that it has.
 * @throws A `BotLoadError`.
 */
export function findHooks(
  twist: SourceFile,
  types: Record<string, string>,
): Map<HookName, number | null> {
  const language = languageOf(twist.file);
  const headingOf = HEADINGS[language];
  const refuse = (name: string, reason: string): never => {
    throw new BotLoadError(twist.file, lineOfExport(twist.source, name), escapeControls(reason));
  };
  const unexported =
    language === "python" ? [] : unusedFunctionsIn(new SyntaxTree(compile(twist, "twist")));
  const functions = Object.keys(types).filter((name) => types[name] === "function");

  const lines = new Map<HookName, number | null>();
  for (const hook of HOOK_NAMES) {
    const name = nameIn(language, hook);
    const type = types[name];
    const isMeant = (other: string): boolean => looseName(other) === looseName(name);
    if (type === "function") lines.set(hook, lineOfExport(twist.source, name));
    else if (type !== undefined) refuse(name, wrongTypeAdvice(name, type, headingOf(name)));
    else {
      const meant = [...functions, ...unexported].find(isMeant);
      if (meant === name) refuse(name, `${name} is not exported. Put "export" in front of it.`);
      if (meant === undefined) continue;
      const spelling = `In ${LANGUAGE_NAMES[language]}, the hook is called ${name}`;
      refuse(meant, `${meant} would never run. ${spelling}. Write: ${headingOf(name)}`);
    }
  }
  if (lines.size > 0) return lines;

  const names = HOOK_NAMES.map((hook) => nameIn(language, hook));
  const problem = `This twist has no hook, so it would do nothing. A hook is a function called ${anyOf(names)}.`;
  const defaultExport = linesOf(twist.source).findIndex((text) => /^export default\b/.test(text));
  if (defaultExport >= 0) {
    const advice = `A default export is not used. Export each hook by its name: ${headingOf("afterStep")}`;
    throw new BotLoadError(twist.file, defaultExport + 1, `${problem} ${advice}`);
  }
  const nested = names.find((name) => lineOfExport(twist.source, name) !== null);
  const advice =
    nested === undefined
      ? `Add one: ${headingOf(nameIn(language, "afterStep"))}`
      : `It must not be inside anything else. Begin its line with: ${headingOf(nested)}`;
  return refuse(nested ?? functions[0] ?? "", `${problem} ${advice}`);
}

function wrongTypeAdvice(name: string, type: string, heading: string): string {
  if (type === "async") return `${name} is async. Remove async and await: a twist acts at once.`;
  if (type === "generator") return `${name} is a generator. Remove yield: a twist acts at once.`;
  return `${name} must be a function, not ${type}. Give a variable another name, or write: ${heading}`;
}
