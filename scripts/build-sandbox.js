/** Builds `sandbox.wasm`: QuickJS made to count its work, with the script that runs inside it. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { meter } from "./meter-wasm.js";
import { fail, readJson, replaceFile, ROOT } from "./tools.js";
import { customSection, joined, ModuleSections, number, OP, TYPE } from "./wasm-format.js";

const QUICKJS = "@jitl/quickjs-wasmfile-release-sync";
/** The module's names are minified. Those here and in `src/sandbox/quickjs/wasm-module.ts` are this version's. */
const VERSION = "0.32.0";
const UNNAMED_EXPORTS = { u: "initialise", Ma: "setStackPointer", Oa: "getStackPointer" };
/** The locals `sf` and `pc` of `JS_CallInternal`, and the offset of `cur_pc` in a `JSStackFrame`. */
const INTERPRETER = { frame: 25, pc: 21, savedPc: 28 };
/** The indexes of `JS_NewObjectFromShape` and `js_malloc`, which the module does not export. */
const FUNCTIONS = { newObjectFromShape: 254, jsMalloc: 39 };
const WORD_ALIGNMENT = 2;
/** `sf->cur_pc = pc`. QuickJS does this only before calls, so a stopped loop would have no place. */
const SAVE_PC = [
  ...[OP.localGet, INTERPRETER.frame, OP.localGet, INTERPRETER.pc],
  ...[OP.i32Store, WORD_ALIGNMENT, INTERPRETER.savedPc],
];

/**
 * @param {string} folder
 * @param {import("esbuild").Plugin[]} plugins
 */
export async function buildSandbox(folder, plugins) {
  if (readJson("node_modules", QUICKJS, "package.json").version !== VERSION) {
    fail(`The sandbox is written for ${QUICKJS} ${VERSION}. See docs/sandbox.md.`);
  }
  const original = createRequire(import.meta.url).resolve(`${QUICKJS}/wasm`);
  const glue = fs.readFileSync(join(dirname(original), "emscripten-module.browser.mjs"), "utf8");
  const names = new Map(Object.entries(UNNAMED_EXPORTS));
  for (const [, name = "", short = ""] of glue.matchAll(/c\._(\w+)=\s*b\.([\w$]+)/g)) {
    names.set(short, name);
  }
  const module = new ModuleSections(fs.readFileSync(original));
  meter(module, { names, beforeDispatch: SAVE_PC });
  exportAllocators(module);
  const wasm = joined(
    module.toBytes(),
    // Each `GuestApi` has its script in the section of its name.
    customSection("bot", await bundleBinding("bot", plugins)),
    customSection("twist", await bundleBinding("twist", plugins)),
    // QuickJS's licence asks to go with every copy.
    customSection("licence", fs.readFileSync(join(dirname(original), "../LICENSE"), "utf8")),
  );
  replaceFile(join(folder, "sandbox.wasm"), wasm);
}

/**
 * For `src/sandbox/quickjs/heap.ts`.
 * @param {ModuleSections} module
 */
function exportAllocators(module) {
  const { i32 } = TYPE;
  const [first, second, third] = [
    [OP.localGet, 0],
    [OP.localGet, 1],
    [OP.localGet, 2],
  ];
  const call = (/** @type {number} */ index) => [OP.call, ...number(index)];
  module.addExportedFunction(
    "jsMalloc",
    [i32, i32],
    [i32],
    [first, second, call(FUNCTIONS.jsMalloc)],
  );
  // It is given no values for the properties. The low word of its result is the object's address.
  const newObject = [[OP.i32Const, 0], call(FUNCTIONS.newObjectFromShape), [OP.i32FromI64]];
  module.addExportedFunction(
    "newObjectFromShape",
    [i32, i32, i32],
    [i32],
    [first, second, third, ...newObject],
  );
}

/**
 * @param {string} name
 * @param {import("esbuild").Plugin[]} plugins
 */
async function bundleBinding(name, plugins) {
  const esbuild = await import("esbuild");
  const { outputFiles } = await esbuild
    .build({
      absWorkingDir: ROOT,
      entryPoints: [`src/sandbox/quickjs/guest/${name}-binding.ts`],
      bundle: true,
      define: { GUEST_KIND: JSON.stringify(name) },
      format: "iife",
      target: "es2022",
      minify: true,
      plugins,
      write: false,
    })
    .catch(() => fail("The build failed."));
  return outputFiles.map(({ text }) => text).join("");
}
