/** The files of the web app that only Python needs. Their names begin with "python-". */
import fs from "node:fs";
import { createRequire } from "node:module";
import { join } from "node:path";
import { gzipSync } from "node:zlib";
import { build } from "esbuild";
import { BROWSER_TARGETS } from "./oldest-browsers.js";
import { ROOT } from "./tools.js";

export const PYTHON_ASSETS = "assets/python-";
/** The service worker imports it. */
export const ON_DEMAND_WORKER = "sw-on-demand.js";

const SANDBOX = join(ROOT, "dist", "sandbox");
const FOLDER = join(ROOT, "dist", "python-assets");

/** @returns {import("vite").Plugin} */
export function pythonAssets() {
  return {
    name: "python-assets",

    // The app unzips these itself. Many hosts would serve a ".gz" as an encoding, and others not.
    config() {
      const ruff = createRequire(import.meta.url).resolve(
        "@astral-sh/ruff-wasm-web/ruff_wasm_bg.wasm",
      );
      fs.mkdirSync(FOLDER, { recursive: true });
      fs.copyFileSync(join(SANDBOX, "python.wasm.gz"), join(FOLDER, "python-interpreter.bin"));
      fs.writeFileSync(join(FOLDER, "python-ruff.bin"), gzipSync(fs.readFileSync(ruff)));
    },

    generateBundle: {
      // Workers' files join the bundle in this same hook.
      order: "post",
      async handler(_options, bundle) {
        const files = Object.keys(bundle).filter((file) => file.startsWith(PYTHON_ASSETS));
        const { outputFiles } = await build({
          entryPoints: [join(ROOT, "src/web/app/on-demand-worker.ts")],
          define: { PYTHON_FILES: JSON.stringify(files) },
          target: BROWSER_TARGETS,
          bundle: true,
          minify: true,
          write: false,
        });
        const licences = fs.readFileSync(join(SANDBOX, "python-licences.txt"));
        for (const { text } of outputFiles) {
          this.emitFile({ type: "asset", fileName: ON_DEMAND_WORKER, source: text });
        }
        this.emitFile({ type: "asset", fileName: "python-licences.txt", source: licences });
      },
    },
  };
}

/**
 * Ruff's loader names its own WebAssembly as a default, so the build would hold a second copy.
 * @returns {import("vite").Plugin}
 */
export function withoutRuffDefault() {
  return {
    name: "without-ruff-default",
    enforce: "pre",
    transform: (code, id) =>
      id.endsWith("ruff_wasm.js")
        ? code.replace(/new URL\('ruff_wasm_bg\.wasm'.*\)/, "null")
        : null,
  };
}
