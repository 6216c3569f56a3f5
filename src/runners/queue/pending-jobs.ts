import { randomUUID } from "node:crypto";
import type { Queue, QueueEvents } from "bullmq";
import type { Job } from "../../arena/job.ts";
import { counted } from "../../util/text.ts";
import type { JobResponse } from "./messages.ts";

const JOB_NAME = "game";

interface PendingJob {
  readonly job: Job;
  readonly resolve: (response: JobResponse) => void;
  readonly reject: (error: unknown) => void;
}

/** The jobs that this process waits for. It keeps them itself, as Redis may lose them. */
export class PendingJobs {
  private readonly queue: Queue<Job, JobResponse>;
  private readonly note: (message: string) => void;
  private readonly byId = new Map<string, PendingJob>();
  private isRecovering = false;

  constructor(
    queue: Queue<Job, JobResponse>,
    events: QueueEvents,
    note: (message: string) => void,
  ) {
    this.queue = queue;
    this.note = note;
    // BullMQ has parsed the value, although its types call it a string.
    events.on("completed", ({ jobId, returnvalue }: { jobId: string; returnvalue: unknown }) => {
      this.take(jobId)?.resolve(returnvalue as JobResponse);
    });
    events.on("failed", ({ jobId, failedReason }) => {
      this.take(jobId)?.reject(new Error(failedReason));
    });
  }

  submit(job: Job): Promise<JobResponse> {
    // BullMQ's own ids start again from 1 in an empty Redis, and two games would share a result.
    const jobId = randomUUID();
    return new Promise((resolve, reject) => {
      this.byId.set(jobId, { job, resolve, reject });
      void this.add(jobId, job);
    });
  }

  /** Adds the jobs that Redis has lost again, and fetches the results whose events were missed. */
  async recover(): Promise<void> {
    if (this.isRecovering) return;
    this.isRecovering = true;
    const checks = await Promise.allSettled([...this.byId.keys()].map((id) => this.recoverOne(id)));
    this.isRecovering = false;
    // A check that failed is made again next time.
    const lost = checks.filter((check) => check.status === "fulfilled" && check.value).length;
    if (lost > 0) this.note(`Added ${counted(lost, "game")} again, which the queue had lost.`);
  }

  /** Stops waiting for any job. @returns Their ids. */
  abandon(): string[] {
    const ids = [...this.byId.keys()];
    for (const id of ids) this.take(id)?.reject(new Error("The games were stopped."));
    return ids;
  }

  /** @returns Whether it was lost. */
  private async recoverOne(id: string): Promise<boolean> {
    const state = await this.queue.getJobState(id);
    const pending = this.byId.get(id);
    if (!pending) return false;
    if (state === "unknown") {
      await this.add(id, pending.job);
      return true;
    }
    if (state !== "completed" && state !== "failed") return false;
    const finished = await this.queue.getJob(id);
    if (!finished) return false;
    if (state === "completed") this.take(id)?.resolve(finished.returnvalue);
    else this.take(id)?.reject(new Error(finished.failedReason));
    return false;
  }

  /** It waits while Redis is away, and does nothing if the id is there already. */
  private async add(jobId: string, job: Job): Promise<void> {
    try {
      await this.queue.add(JOB_NAME, job, { jobId });
    } catch (error) {
      this.take(jobId)?.reject(error);
    }
  }

  private take(id: string): PendingJob | undefined {
    const pending = this.byId.get(id);
    this.byId.delete(id);
    return pending;
  }
}
