import { join } from "node:path";
import { fail, ROOT } from "./tools.js";

/**
 * The page of a tournament's report. It is one classic script, since a page that is opened from a
 * file can load no modules.
 * @param {string} folder
 * @param {import("esbuild").Plugin[]} plugins
 */
export async function buildReportViewer(folder, plugins) {
  const esbuild = await import("esbuild");
  await esbuild
    .build({
      entryPoints: { viewer: join(ROOT, "src", "web", "report", "main.tsx") },
      outdir: folder,
      bundle: true,
      minify: true,
      format: "iife",
      target: "es2022",
      jsx: "automatic",
      jsxImportSource: "preact",
      plugins,
    })
    .catch(() => fail("The build failed."));
}
