/** `npm run dev`: the web app alone, with hot reload. Arguments after `--` go to Vite. */
import { build } from "./build-parts.js";
import { installMissingPackages } from "./packages.js";
import { runTool } from "./tools.js";

installMissingPackages();
await build(["sandbox"]);
runTool("vite", "vite", process.argv.slice(2));
