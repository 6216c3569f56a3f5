/** Lets Node import the sources, which hold `import text from "./file.txt?raw"` as Vite reads it. */
import { readFile } from "node:fs/promises";
import { register } from "node:module";
import { isMainThread } from "node:worker_threads";

// Node loads this file a second time, on the thread where hooks run.
if (isMainThread) register(import.meta.url);

/** @type {import("node:module").LoadHook} */
export async function load(url, context, nextLoad) {
  const file = new URL(url);
  const isText = file.pathname.endsWith(".txt") || file.searchParams.has("raw");
  if (!isText) return nextLoad(url, context);
  const source = `export default ${JSON.stringify(await readFile(file, "utf8"))};`;
  return { format: "module", source, shortCircuit: true };
}
