/** `npm run build`, or for some parts only, `npm run build -- node web`. */
import { build } from "./build-parts.js";
import { installMissingPackages } from "./packages.js";

const parts = process.argv.slice(2);
installMissingPackages();
await build(parts.length > 0 ? parts : undefined);
