/** Calls to a web worker, through Comlink. Both sides load this module, for its error format. */
import { expose, type Remote, transferHandlers, wrap } from "comlink";
import {
  deserializeError,
  type SerializedError,
  serializeError,
} from "../../../arena/serialized-error.ts";

const thrown = transferHandlers.get("throw");
transferHandlers.set("throw", {
  // Only Comlink's own handler knows the mark that it puts on what was thrown.
  canHandle: (value): value is unknown => thrown?.canHandle(value) === true,
  serialize: (marked) => [serializeError((marked as { value: unknown }).value), []],
  deserialize(data) {
    throw deserializeError(data as SerializedError);
  },
});

export const exposeToPage = expose;

/** The page's side of a worker. Comlink alone would leave a call pending if its worker ends. */
export class WorkerClient<Api> {
  private readonly worker: Worker;
  private readonly remote: Remote<Api>;
  private readonly pending = new Set<(error: Error) => void>();
  private stoppedBy: Error | null = null;

  /** @param crashMessage Of the error that calls get if the worker can't be fetched, or throws. */
  constructor(worker: Worker, crashMessage: string) {
    this.worker = worker;
    this.remote = wrap<Api>(worker);
    worker.addEventListener("error", (event) => {
      event.preventDefault();
      this.stop(new Error(crashMessage));
    });
  }

  get isBusy(): boolean {
    return this.pending.size > 0;
  }

  get isStopped(): boolean {
    return this.stoppedBy !== null;
  }

  call<Result>(request: (remote: Remote<Api>) => Promise<Result>): Promise<Result> {
    return new Promise((resolve, reject) => {
      if (this.stoppedBy) throw this.stoppedBy;
      request(this.remote)
        .finally(() => this.pending.delete(reject))
        .then(resolve, reject);
      this.pending.add(reject);
    });
  }

  /** Pending and later calls reject with this error. */
  stop(error: Error): void {
    this.stoppedBy ??= error;
    this.worker.terminate();
    for (const reject of this.pending) reject(error);
    this.pending.clear();
  }
}
