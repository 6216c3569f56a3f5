/** What the pool and its threads say to each other. */
import type { BotTest, TestOutcome } from "../arena/bot-tests.ts";
import type { Job, Report } from "../arena/job.ts";
import type { Turn } from "../engine/types.ts";
import type { Bot, CommandBot } from "./bot.ts";
import type { FailedTrial } from "./command-trial.ts";
import type { SerializedError } from "../arena/serialized-error.ts";
import type { Casualty } from "./native-entrant.ts";

interface Cast<Kind extends Bot = Bot> {
  readonly bots: readonly Kind[];
  readonly budget: number;
}

export type Task =
  | ({ readonly kind: "game" } & Job<Bot>)
  | ({ readonly kind: "series"; readonly games: number } & Job<Bot>)
  | ({ readonly kind: "test"; readonly test: BotTest } & Cast)
  | ({ readonly kind: "name" } & Cast)
  | ({ readonly kind: "trial"; readonly turns: readonly Turn[] } & Cast<CommandBot>);

export interface Results {
  game: Report;
  series: { reports: Report[]; ms: number };
  test: TestOutcome;
  name: string;
  trial: FailedTrial | null;
}

export interface Order {
  readonly task: Task;
  /** That of a `Monitor`. */
  readonly memory: SharedArrayBuffer;
  readonly casualties: readonly Casualty[];
}

export type Reply = { readonly result: Results[Task["kind"]] } | SerializedError;
