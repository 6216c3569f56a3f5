import type { Workspace } from "@astral-sh/ruff-wasm-web";
import { exposeToPage } from "../../../../lib/browser/worker-rpc.ts";
import { keptGzip } from "../../../../lib/db/downloads.ts";
import library from "./build-library.ts?computed";
import { createRuff } from "./ruff-problems.ts";
import { createPythonService } from "./python-service.ts";

/** See `scripts/python-assets.js`. */
const RUFF = new URL("../../../../../../dist/python-assets/python-ruff.bin", import.meta.url);

let loading: Promise<Workspace> | undefined;

/** After a failure, the next edit tries again. */
function loadRuff(): Promise<Workspace> {
  loading ??= keptGzip(RUFF.href).then(async (wasm) => createRuff(await wasm.arrayBuffer()));
  loading.catch(() => (loading = undefined));
  return loading;
}

exposeToPage(createPythonService(library, loadRuff));
