import { signal } from "@preact/signals";
import type { Questions, Reply, Request, Topic } from "./questions.ts";

export const adviserState = signal<"loading" | "ready" | "failed">("loading");

const waiting = new Map<number, (gets: unknown) => void>();
let worker: Worker | null = null;
let lastId = 0;

/** One worker serves every editor for as long as the page lives, since it is slow to start. */
function startWorker(): Worker {
  const started = new Worker(new URL("./adviser-worker.ts", import.meta.url), { type: "module" });
  started.addEventListener("message", ({ data }: MessageEvent<Reply>) => {
    if (data === "ready") {
      adviserState.value = "ready";
      return;
    }
    waiting.get(data.id)?.(data.gets);
    waiting.delete(data.id);
  });
  started.addEventListener("error", () => {
    adviserState.value = "failed";
    started.terminate();
    for (const resolve of waiting.values()) resolve(null);
    waiting.clear();
  });
  return started;
}

/** Starts the language service, unless it runs already. After a failure it tries again. */
export function wakeAdviser(): Worker {
  if (!worker || adviserState.peek() === "failed") {
    adviserState.value = "loading";
    worker = startWorker();
  }
  return worker;
}

/** Null if there is no answer to be had. */
export function ask<T extends Topic>(
  topic: T,
  asks: Questions[T]["asks"],
): Promise<Questions[T]["gets"] | null> {
  if (adviserState.peek() === "failed") return Promise.resolve(null);
  const request: Request<T> = { id: ++lastId, topic, asks };
  return new Promise((resolve) => {
    waiting.set(request.id, (gets) => resolve(gets as Questions[T]["gets"] | null));
    wakeAdviser().postMessage(request);
  });
}
