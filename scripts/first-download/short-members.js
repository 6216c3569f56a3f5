/**
 * Shortens property names that never leave the page: those that only classes and the code that draws
 * screens declare. A name stays as it is if any other type or object in `src` has it, as all stored
 * data, messages and public APIs do, or if it is in a string, a library or the browser.
 */
import fs from "node:fs";
import { join } from "node:path";
import { minifySync, parseSync, Visitor } from "rolldown/utils";
import { normalizePath } from "vite";
import { ROOT } from "../tools.js";

/** Their types and objects are not stored or sent, unless a schema or another file has them too. */
const SCREEN_CODE =
  /\.tsx$|\/web\/lib\/(board|game-view|input|playback|ui)\/|\/play\/game\/(launcher|session)\.ts$/;
const SCHEMA_OF_OBJECT = /^(fields|onlyFields|v\.\w*[oO]bject)$/;

/** The commonest in minified code come first, as gzip has the shortest codes for those. */
const LETTERS = Array.from("etnrisaolcduhpmfgy");
const SHORT_NAMES = [...LETTERS, ...LETTERS.flatMap((one) => LETTERS.map((other) => one + other))];

/** @returns {import("vite").Plugin} */
export function shortMembers() {
  /** @type {Promise<Record<string, string>> | undefined} */
  let choosing;
  return {
    name: "short-members",
    apply: "build",
    renderStart: () => (choosing = undefined),
    async renderChunk(code, { fileName }, _options, { chunks }) {
      const codeOf = (/** @type {string} */ id) => this.getModuleInfo(id)?.code ?? "";
      const all = Object.values(chunks);
      choosing ??= chooseNames(
        (all.find(({ isEntry }) => isEntry)?.moduleIds ?? []).map(codeOf),
        all.flatMap(({ exports }) => exports),
        all
          .flatMap(({ moduleIds }) => moduleIds)
          .filter((id) => /node_modules|\?computed/.test(id))
          .map(codeOf),
      );
      const cache = await choosing;
      const include = new RegExp(`^(${Object.keys(cache).join("|")})$`);
      const mangleProps = { include, cache };
      const result = minifySync(fileName, code, {
        module: true,
        compress: false,
        mangle: false,
        mangleProps,
      });
      if (result.errors[0]) throw new Error(result.errors[0].message);
      return result.code;
    },
  };
}

/**
 * @param {string[]} firstModules The code of the first download, whose names are the ones to shorten.
 * @param {string[]} exports Those of a chunk are read as properties after an `import()`.
 * @param {string[]} libraries Their code, and that of computed modules.
 */
async function chooseNames(firstModules, exports, libraries) {
  /** @type {{ domprops: string[] }} */
  const { domprops } = await import(
    new URL("tools/domprops.js", import.meta.resolve("terser")).href
  );
  const taken = new Set([...domprops, ...exports]);
  for (const code of libraries) {
    for (const [name] of code.matchAll(/(?<=[."'`])\w+|\w+(?=[:(])/g)) taken.add(name);
  }
  /** @type {Set<string>} */
  const members = new Set();
  for (const path of fs
    .readdirSync(join(ROOT, "src"), { recursive: true, encoding: "utf8" })
    .sort()) {
    if (!/(?<!\.test)\.tsx?$/.test(path)) continue;
    const file = normalizePath(join(ROOT, "src", path));
    const { internal, external } = propertiesIn(file, fs.readFileSync(file, "utf8"));
    for (const name of internal) members.add(name);
    for (const name of external) taken.add(name);
  }
  /** @type {Map<string, number>} */
  const uses = new Map();
  for (const [name] of firstModules.join("\n").matchAll(/(?<=\.)\w+|\w+(?=[:,]| })/g)) {
    uses.set(name, (uses.get(name) ?? 0) + 1);
  }
  const used = [...uses].sort(([, a], [, b]) => b - a).map(([name]) => name);
  const free = SHORT_NAMES.filter((name) => !taken.has(name));
  const renamed = used.filter(
    (name) =>
      members.has(name) &&
      !taken.has(name) &&
      !taken.has(name.replace(/^on.*/, (handler) => handler.toLowerCase())),
  );
  return Object.fromEntries(renamed.map((name, index) => [name, free[index] ?? name]));
}

/**
 * The properties that a source file declares for the page alone, and all that may be seen elsewhere.
 * @param {string} file
 * @param {string} code
 */
export function propertiesIn(file, code) {
  /** @type {string[]} */
  const internal = [];
  /** @type {string[]} */
  const external = [];
  const isScreenCode = SCREEN_CODE.test(file);
  /** @type {(names: string[]) => (node: { type: string, key?: { type: string, name?: unknown } }) => void} */
  const addTo =
    (names) =>
    ({ key }) =>
      void (key?.type === "Identifier" && names.push(String(key.name)));
  new Visitor({
    MethodDefinition: addTo(internal),
    PropertyDefinition: addTo(internal),
    TSPropertySignature: addTo(isScreenCode ? internal : external),
    TSMethodSignature: addTo(isScreenCode ? internal : external),
    ObjectExpression({ properties }) {
      if (!isScreenCode) properties.forEach(addTo(external));
    },
    CallExpression({ callee, arguments: [first] }) {
      const isSchema = SCHEMA_OF_OBJECT.test(code.slice(callee.start, callee.end));
      if (isSchema && first?.type === "ObjectExpression") first.properties.forEach(addTo(external));
    },
    JSXOpeningElement({ name: tag, attributes }) {
      if (tag.type !== "JSXIdentifier" || !/^[a-z]/.test(tag.name)) return;
      for (const one of attributes) {
        if (one.type === "JSXAttribute") external.push(code.slice(one.name.start, one.name.end));
      }
    },
    Literal: ({ value }) => void external.push(String(value)),
    TemplateElement: ({ value }) => void external.push(value.raw),
  }).visit(parseSync(file, code).program);
  return { internal, external };
}
