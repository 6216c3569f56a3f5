import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Runner } from "../../../arena/job.ts";
import { BotLoadError } from "../../../sandbox/bot-errors.ts";
import { messageOf } from "../../../util/errors.ts";
import { PythonDownloadError } from "../../lib/bots/interpreter-download.ts";
import { createRunner } from "../../lib/bots/worker-runner.ts";
import { changeSince, type RunInputs } from "./run-inputs.ts";

export interface TaskFailure {
  message: string;
  /** Where a bot did not load. */
  file?: string;
  line?: number;
  /** The same work may succeed the next time. */
  isTemporary: boolean;
}

function failureOf(error: unknown): TaskFailure {
  const place =
    error instanceof BotLoadError ? { file: error.file, line: error.line ?? undefined } : {};
  return { message: messageOf(error), isTemporary: error instanceof PythonDownloadError, ...place };
}

/** Work on web workers. Starting again cancels the task before. */
export class BackgroundTask {
  readonly isBusy = signal(false);
  /** Why the latest work failed, until its inputs change. */
  readonly failure = computed(() => {
    const { inputs, failure = null } = this.failed.value ?? {};
    return inputs && changeSince(inputs, this.runInputs.value) ? null : failure;
  });
  private readonly failed = signal<{ inputs: RunInputs | null; failure: TaskFailure } | null>(null);
  private readonly runInputs: ReadonlySignal<RunInputs | null>;
  /** It is kept between pieces of work, since starting its workers takes longer than a short game. */
  private runner: Runner | null = null;
  private latest = 0;

  constructor(runInputs: ReadonlySignal<RunInputs | null>) {
    this.runInputs = runInputs;
  }

  /** Resolves to null if the work failed, or was stopped. */
  async start<Result>(work: (runner: Runner) => Promise<Result>): Promise<Result | null> {
    this.stop();
    const mine = this.latest;
    const inputs = this.runInputs.peek();
    this.isBusy.value = true;
    try {
      const result = await work((this.runner ??= createRunner()));
      return mine === this.latest ? result : null;
    } catch (error) {
      if (mine === this.latest) this.failed.value = { inputs, failure: failureOf(error) };
      return null;
    } finally {
      if (mine === this.latest) this.isBusy.value = false;
    }
  }

  stop(): void {
    this.latest++;
    if (this.isBusy.peek()) {
      void this.runner?.close();
      this.runner = null;
    }
    this.isBusy.value = false;
    this.failed.value = null;
  }
}
