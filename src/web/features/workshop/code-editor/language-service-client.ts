import { signal } from "@preact/signals";
import type { Remote } from "comlink";
import type { GuestKind } from "../../../../sandbox/guest.ts";
import { WorkerClient } from "../../../lib/browser/worker-rpc.ts";
import type { Code, CodeLanguageService, CodeProblem } from "./language-service-api.ts";

/** With "unchecked" it suggests, but could not look for problems the last time. */
export type ServiceStatus = "idle" | "loading" | "ready" | "unchecked" | "failed";

/** One worker serves every editor for as long as the page lives, since it is slow to start. */
export class LanguageServiceClient {
  readonly status = signal<ServiceStatus>("idle");
  private readonly createWorker: () => Worker;
  private client: WorkerClient<CodeLanguageService> | undefined;

  constructor(createWorker: () => Worker) {
    this.createWorker = createWorker;
  }

  get isReady(): boolean {
    return ["ready", "unchecked"].includes(this.status.peek());
  }

  /** Starts the language service, unless it runs already. After a failure it tries again. */
  start(kind: GuestKind): void {
    if (this.client && !this.client.isStopped) return;
    const worker = this.createWorker();
    this.client = new WorkerClient(worker, "The language service failed.");
    worker.addEventListener("error", () => (this.status.value = "failed"));
    this.status.value = "loading";
    // The first request parses the whole library, so it is made before the author's.
    void this.ask((service) => service.suggestions({ kind, text: "", at: 0 })).then(
      (suggestions) => {
        if (suggestions) this.status.value = "ready";
      },
    );
  }

  async problems(code: Code): Promise<CodeProblem[]> {
    const problems = await this.ask(async (service) => service.problems(code));
    if (this.isReady) this.status.value = problems ? "ready" : "unchecked";
    return problems ?? [];
  }

  /** Null if the worker has failed, or if code that is nested thousands deep overflows its stack. */
  async ask<Result>(
    request: (service: Remote<CodeLanguageService>) => Promise<Result>,
  ): Promise<Result | null> {
    return (await this.client?.call(request).catch(() => null)) ?? null;
  }
}
