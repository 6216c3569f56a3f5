/** Tells a game that its twists spoilt from one that counts. */
import type { GameReport } from "../../../arena/job.ts";
import { COMPETITION_LIMITS } from "../../../protocol/competition/limits.ts";
import type { TwistProblem } from "../../../protocol/competition/twists.ts";
import { withoutLogs } from "../../../replays/recording.ts";
import { InputError } from "../../../util/errors.ts";

/** The twists are to blame, and no bot is. */
export class TwistProblemError extends InputError {
  readonly problem: TwistProblem;

  constructor(message: string, { twist = null, line = null }: Partial<TwistProblem> = {}) {
    super(message);
    this.problem = { message, twist, line };
  }
}

/**
 * @param game How a sentence names it, such as "a trial game".
 * @throws A `TwistProblemError` if a twist failed in it, or they did more than can be stored.
 */
export function checkTwistsIn(
  { result, twistFailure, twistRecords = [] }: GameReport,
  game: string,
): void {
  if (twistFailure) {
    const when = result.turns === 0 ? "at the start" : `on turn ${result.turns}`;
    throw new TwistProblemError(
      `A twist failed ${when} of ${game}. ${twistFailure.message}`,
      twistFailure,
    );
  }
  const limit = COMPETITION_LIMITS.twistRecordCharacters;
  if (JSON.stringify(withoutLogs(twistRecords)).length <= limit) return;
  throw new TwistProblemError(
    `The twists' actions in ${game} took more than the ${limit / 1e6} million characters that an event keeps of a game. Let them do less, or lower the turn limit.`,
  );
}
