/** What the page and a bot worker say to each other. */
import type { Job, PortableBot, Report } from "../../arena/job.ts";
import type { Answer } from "../../bot-api/answer.ts";
import type { Seed } from "../../engine/random.ts";
import type { Turn } from "../../engine/types.ts";

export interface BotIdentity {
  name: string;
  color?: string;
}

/** What a worker can be asked. It holds one seat at a time. */
export interface Tasks {
  play(job: Job): Promise<Report>;
  inspect(bot: PortableBot): Promise<BotIdentity>;
  /** Resolves to the bot's name. */
  sit(place: { bot: PortableBot; budget: number; seed: Seed; seat: number }): Promise<string>;
  answer(turn: Turn): Promise<Answer>;
  leave(nothing: null): Promise<void>;
}

export type Input<Task extends keyof Tasks> = Parameters<Tasks[Task]>[0];
export type Output<Task extends keyof Tasks> = Awaited<ReturnType<Tasks[Task]>>;

export interface Question {
  task: keyof Tasks;
  input: unknown;
}

/** Each question gets one reply other than `alive`, in order. An error's class can't be sent. */
export type Reply =
  | { kind: "alive" }
  | { kind: "done"; output: unknown }
  | { kind: "not-loaded"; file: string; line: number | null; reason: string }
  | { kind: "refused" | "failed"; message: string };
