/**
 * npm runs this before it packs or links the package and when it installs it from git, which all
 * need a build. It also runs it after fetching a checkout's own packages, which does not.
 */
import { isAbsolute, relative, sep } from "node:path";
import { build } from "./build-parts.js";
import { installMissingPackages } from "./packages.js";
import { ROOT } from "./tools.js";

const {
  npm_command: command = "",
  npm_config_global: global,
  INIT_CWD: calledFrom = ROOT,
} = process.env;
const wayThere = relative(ROOT, calledFrom);
const isCalledFromCheckout = wayThere.split(sep)[0] !== ".." && !isAbsolute(wayThere);
const onlyFetchesPackages =
  ["ci", "install"].includes(command) && isCalledFromCheckout && global !== "true";

if (!onlyFetchesPackages) {
  installMissingPackages("for-building");
  await build();
}
