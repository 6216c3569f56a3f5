/** Builds `sandbox.wasm`: QuickJS made to count its work, with the script that runs inside it. */
import fs from "node:fs";
import { createRequire } from "node:module";
import { dirname, join } from "node:path";
import { meter } from "./meter-wasm.js";
import { fail, readJson, replaceFile, ROOT } from "./tools.js";
import { customSection, joined, ModuleSections, OP } from "./wasm-format.js";

const QUICKJS = "@jitl/quickjs-wasmfile-release-sync";
/** The module's names are minified. Those here and in `src/sandbox/quickjs/wasm-module.ts` are this version's. */
const VERSION = "0.32.0";
const UNNAMED_EXPORTS = { u: "initialise", Ma: "setStackPointer", Oa: "getStackPointer" };
/** The locals `sf` and `pc` of `JS_CallInternal`, and the offset of `cur_pc` in a `JSStackFrame`. */
const INTERPRETER = { frame: 25, pc: 21, savedPc: 28 };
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
