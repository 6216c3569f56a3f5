import { readFile } from "node:fs/promises";
import { gunzipSync } from "node:zlib";
import type { TwistLoader } from "../game/twists/twist-program.ts";
import { builtPath } from "../platform/installation.ts";
import type { Sandbox } from "../sandbox/index.ts";
import type { Language } from "../sandbox/languages.ts";

let sandbox: Promise<Sandbox> | undefined;

/** This thread's sandbox. Only those who ask for it pay for loading it. */
export function loadSandbox(): Promise<Sandbox> {
  return (sandbox ??= import("../sandbox/index.ts").then(({ createSandbox }) =>
    createSandbox(readWasm),
  ));
}

export const loadTwist: TwistLoader = async (file) => (await loadSandbox()).loadTwist(file);

export async function readWasm(language: Language): Promise<Uint8Array<ArrayBuffer>> {
  return language === "python"
    ? gunzipSync(await readBuilt("python.wasm.gz"))
    : readBuilt("sandbox.wasm");
}

function readBuilt(file: string): Promise<Uint8Array<ArrayBuffer>> {
  return readFile(builtPath("sandbox", file)).catch((cause: unknown) => {
    throw new Error("The sandbox is not built. Run `npm run build`.", { cause });
  });
}
