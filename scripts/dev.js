/** `npm run dev`: the web app alone, with hot reload. Arguments after `--` go to Vite. */
import { installMissingPackages } from "./packages.js";
import { runTool } from "./tools.js";

installMissingPackages();
runTool("vite", "vite", process.argv.slice(2));
