import { build } from "./build-parts.js";

/** Tests of the source read the sandbox's module from the build. */
export async function setup() {
  await build(["sandbox"]);
}
