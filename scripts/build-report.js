import { appendFileSync } from "node:fs";
import { join } from "node:path";
import { licencesOf } from "./licences.js";
import { BROWSER_TARGETS } from "./oldest-browsers.js";
import { fail, ROOT } from "./tools.js";

/**
 * The page of a tournament's report. It is one classic script, since a page that is opened from a
 * file can load no modules.
 * @param {string} folder
 * @param {import("esbuild").Plugin[]} plugins
 */
export async function buildReportViewer(folder, plugins) {
  const esbuild = await import("esbuild");
  const { metafile } = await esbuild
    .build({
      entryPoints: { viewer: join(ROOT, "src", "web", "features", "report", "main.tsx") },
      outdir: folder,
      bundle: true,
      minify: true,
      format: "iife",
      target: BROWSER_TARGETS,
      jsx: "automatic",
      jsxImportSource: "preact",
      plugins,
      absWorkingDir: ROOT,
      metafile: true,
    })
    .catch(() => fail("The build failed."));
  const notices = licencesOf(Object.keys(metafile.inputs).map((path) => join(ROOT, path)));
  appendFileSync(join(folder, "viewer.js"), `/*!\n${notices.replaceAll("*/", "* /")}*/\n`);
}
