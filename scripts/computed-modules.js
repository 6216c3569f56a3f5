/** Does work while the web app is built, so that a page gets the result and not the code. */
import { randomUUID } from "node:crypto";
import { rmSync } from "node:fs";
import { join } from "node:path";
import { pathToFileURL } from "node:url";
import { bundleToRun } from "./bundle-node.js";
import { replaceFile, ROOT } from "./tools.js";

const QUERY = "?computed";

/**
 * Makes `import value from "./module.ts?computed"` what that module's `compute` returns, as JSON.
 * @returns {import("vite").Plugin}
 */
export function computedModules() {
  return {
    name: "computed-modules",
    enforce: "pre",
    async load(id) {
      if (!id.endsWith(QUERY)) return null;
      const { code, moduleIds } = await bundleToRun(id.slice(0, -QUERY.length));
      for (const file of moduleIds) if (!/[\0?]/.test(file)) this.addWatchFile(file);
      // Within the project, so that it finds the packages.
      const file = join(ROOT, "dist", `computed-${randomUUID()}.js`);
      replaceFile(file, code);
      /** @type {{ compute(): unknown }} */
      const module = await import(pathToFileURL(file).href).finally(() => rmSync(file));
      return `export default ${JSON.stringify(await module.compute())};`;
    },
  };
}
