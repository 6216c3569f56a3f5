/** `npm start`: from a fresh clone to the game. Arguments after `--` go to `snakeyard`. */
import { build } from "./build-parts.js";
import { installMissingPackages } from "./packages.js";

installMissingPackages("for-building");
await build(["node", "web"]);
// npm has moved to the project's root, but a path among the arguments starts where it was typed.
process.chdir(process.env.INIT_CWD ?? ".");
// In this same process, so that Ctrl+C and the exit status need no passing on.
await import(new URL("../dist/node/cli.js", import.meta.url).href);
