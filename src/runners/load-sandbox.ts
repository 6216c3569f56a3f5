import { readFile } from "node:fs/promises";
import { builtPath } from "../platform/installation.ts";
import type { Sandbox } from "../sandbox/index.ts";

let sandbox: Promise<Sandbox> | undefined;

/** This thread's sandbox. Only those who ask for it pay for loading it. */
export function loadSandbox(): Promise<Sandbox> {
  return (sandbox ??= openSandbox());
}

async function openSandbox(): Promise<Sandbox> {
  const [{ createSandbox }, wasm] = await Promise.all([
    import("../sandbox/index.ts"),
    readFile(builtPath("sandbox", "sandbox.wasm")).catch((cause: unknown) => {
      throw new Error("The sandbox is not built. Run `npm run build`.", { cause });
    }),
  ]);
  return createSandbox(wasm);
}
