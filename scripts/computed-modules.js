/** Does work while the web app is built, so that a page gets the result and not the code. */
import { runnerImport } from "vite";
import { SOURCE_ALIASES } from "./tools.js";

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
      /** @type {{ module: { compute(): Promise<unknown> }, dependencies: string[] }} */
      const { module, dependencies } = await runnerImport(id.slice(0, -QUERY.length), {
        resolve: { alias: SOURCE_ALIASES },
      });
      for (const file of dependencies) this.addWatchFile(file);
      return `export default ${JSON.stringify(await module.compute())};`;
    },
  };
}
