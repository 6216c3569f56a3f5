/** Where this copy of the package is, and what it is. */
import { createRequire } from "node:module";
import { dirname, join } from "node:path";

// A package can ask for itself by name, so this holds in the source and in any chunk of the build.
const MANIFEST = "snakeyard/package.json";
const require = createRequire(import.meta.url);

export const { version: VERSION } = require(MANIFEST) as { version: string };

/** The path of a file or folder that `npm run build` makes. */
export function builtPath(...parts: string[]): string {
  return join(dirname(require.resolve(MANIFEST)), "dist", ...parts);
}
