import { computed, type ReadonlySignal, signal } from "@preact/signals";
import type { Runner } from "../../../arena/job.ts";
import { messageOf } from "../../../util/errors.ts";
import { BotLoadError } from "../../../sandbox/bot-errors.ts";
import { createRunner } from "../../bots/runner.ts";
import { changeSince, type Question } from "./question.ts";

export interface Failure {
  message: string;
  /** Where a bot did not load. */
  file?: string;
  line?: number;
}

function failureOf(error: unknown): Failure {
  const place =
    error instanceof BotLoadError ? { file: error.file, line: error.line ?? undefined } : {};
  return { message: messageOf(error), ...place };
}

/** Work on other threads of which only the latest is wanted: starting again stops the one before. */
export class Background {
  readonly isBusy = signal(false);
  /** Why the latest work failed, for as long as its question stands. */
  readonly failure = computed(() => {
    const { asked, failure = null } = this.failed.value ?? {};
    return asked && changeSince(asked, this.question.value) ? null : failure;
  });
  private readonly failed = signal<{ asked: Question | null; failure: Failure } | null>(null);
  private readonly question: ReadonlySignal<Question | null>;
  /** It is kept between pieces of work, since starting its threads takes longer than a short game. */
  private runner: Runner | null = null;
  private latest = 0;

  constructor(question: ReadonlySignal<Question | null>) {
    this.question = question;
  }

  /** Resolves to null if the work failed, or was stopped. */
  async start<Result>(work: (runner: Runner) => Promise<Result>): Promise<Result | null> {
    this.stop();
    const mine = this.latest;
    const asked = this.question.peek();
    this.isBusy.value = true;
    try {
      const result = await work((this.runner ??= createRunner()));
      return mine === this.latest ? result : null;
    } catch (error) {
      if (mine === this.latest) this.failed.value = { asked, failure: failureOf(error) };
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
