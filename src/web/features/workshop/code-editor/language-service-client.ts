import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import { WorkerClient } from "../../../lib/browser/worker-rpc.ts";
import type { BotLanguageService } from "./language-service-api.ts";

export const serviceStatus = signal<"loading" | "ready" | "failed">("loading");

/** One worker serves every editor for as long as the page lives, since it is slow to start. */
let client: WorkerClient<BotLanguageService> | undefined;

/** Starts the language service, unless it runs already. After a failure it tries again. */
export function startService(): void {
  if (client && !client.isStopped) return;
  const worker = new Worker(new URL("./language-service-worker.ts", import.meta.url), {
    type: "module",
  });
  client = new WorkerClient(worker, "The language service failed.");
  worker.addEventListener("error", () => (serviceStatus.value = "failed"));
  serviceStatus.value = "loading";
  // The first request parses the whole library, so it is made before the author's.
  void askService((service) => service.problems({ text: "" })).then((problems) => {
    if (problems) serviceStatus.value = "ready";
  });
}

/** Null if the worker has failed, or if code that is nested thousands deep overflows its stack. */
export async function askService<Result>(
  request: (service: Remote<BotLanguageService>) => Promise<Result>,
): Promise<Result | null> {
  return (await client?.call(request).catch(() => null)) ?? null;
}
