import type { PortableBot } from "../../../arena/job.ts";

/** Who has a seat: a person, unless there is a `bot`. */
export interface PlayerSpec {
  readonly name: string;
  readonly bot?: PortableBot;
  /** For a sandboxed bot, if not the default. */
  readonly budget?: number;
  /** The moves that the bot is known to make in this game, so that it need not be fetched. */
  readonly recorded?: readonly string[];
}
