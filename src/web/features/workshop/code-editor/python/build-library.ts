/** Runs while the app is built. The worker gets only its result. */
import { loadPyodide } from "pyodide";
import imports from "../../../../../sandbox/python/guest/_sandbox/imports.py?raw";
import stub from "../../../../../sandbox/python/guest/snakeyard/__init__.pyi?raw";
import twistModule from "../../../../../sandbox/python/guest/snakeyard/twist.py?raw";
import describer from "./describe_standard_library.py?raw";
import type { Library } from "./library.ts";
import { readStub } from "./read-stub.ts";
import { PythonSource } from "./syntax.ts";

/** Python's own names come from the very Python that the sandbox is built from. */
export async function compute(): Promise<Library> {
  // From the project's root. Pyodide finds its own folder by a stack trace, which Vitest rewrites.
  const python = await loadPyodide({ indexURL: "node_modules/pyodide" });
  for (const module of [imports, describer]) python.runPython(module);
  const json: unknown = python.runPython("describe_library(OFFERED)");
  const standard = JSON.parse(String(json)) as Library;
  const api = readStub(stub);
  const twist = new PythonSource(twistModule);
  const exported = twist.top.getChild("AssignStatement")?.lastChild?.getChildren("String") ?? [];
  return {
    ...standard,
    modules: [api.module, ...standard.modules],
    classes: [...api.classes, ...standard.classes],
    twistNames: exported.map((name) => twist.contentOf(name)),
  };
}
