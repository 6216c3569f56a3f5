/** Makes the first download's script smaller than Vite leaves it. */
import { createHash } from "node:crypto";
import { posix } from "node:path";
import { minifySync } from "rolldown/utils";
import { minify } from "terser";
import { BROWSER_TARGETS } from "../oldest-browsers.js";
import { exportInPlace, redirectImports } from "./exports.js";
import { splitOffUnused } from "./split-off.js";
import { namesDeclaredBy, statementsOf } from "./syntax.js";

/** @returns {import("vite").Plugin} */
export function shrinkEntry() {
  return {
    name: "shrink-entry",
    apply: "build",
    generateBundle: {
      order: "post",
      async handler(_options, bundle) {
        const chunks = Object.values(bundle).filter((file) => file.type === "chunk");
        const entry = chunks.find(({ isEntry }) => isEntry);
        if (!entry) throw new Error("The page has no script.");
        const source = `./${posix.basename(entry.fileName)}`;

        const { kept, moved, movedExports } = splitOffUnused(
          await withLongGlobals(entry.code),
          source,
        );
        const { code, newNames } = exportInPlace(await minifyAgain(kept));
        entry.code = code;

        const restSource = `./rest-${createHash("sha256")
          .update(code + moved)
          .digest("hex")
          .slice(0, 8)}.js`;
        const find = (/** @type {string} */ exported) => {
          if (movedExports.has(exported)) return { source: restSource, name: exported };
          const name = newNames.get(exported);
          if (!name) throw new Error(`The first download has lost its export ${exported}.`);
          return { source, name };
        };
        this.emitFile({
          type: "asset",
          fileName: posix.join(posix.dirname(entry.fileName), restSource),
          source: redirectImports(await minifyAgain(moved), source, find),
        });
        for (const chunk of chunks) {
          if (chunk !== entry) chunk.code = redirectImports(chunk.code, source, find);
        }
      },
    },
  };
}

/**
 * Gives the module's own variables names that no local one has, so that a name says which it is.
 * @param {string} code
 */
async function withLongGlobals(code) {
  const props = Object.fromEntries(
    statementsOf(code)
      .flatMap(namesDeclaredBy)
      .map((name) => [`$${name}`, `top_${name}`]),
  );
  const options = { module: true, compress: false, nameCache: { vars: { props } } };
  return (await minify(code, options)).code ?? code;
}

/**
 * Terser takes another 1% off, but is too slow for all chunks.
 * @param {string} code
 */
async function minifyAgain(code) {
  const compress = { passes: 2, unsafe_arrows: true, keep_fargs: false };
  const minified = (await minify(code, { module: true, ecma: 2020, compress })).code ?? code;
  // Oxc then finds a little more.
  const options = { module: true, mangle: false, compress: { target: BROWSER_TARGETS } };
  return minifySync("chunk.js", minified, options).code;
}
