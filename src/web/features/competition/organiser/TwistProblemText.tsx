import type { JSX } from "preact";
import { isTwistFile, type StoredTwist } from "../../../../game/twists/twist-program.ts";
import type { TwistProblem } from "../../../../protocol/competition/twists.ts";
import { ErrorText } from "../../../lib/ui/ErrorText.tsx";
import { TwistSourceButton } from "../shared/TwistSourceButton.tsx";

interface TwistProblemTextProps {
  problem: TwistProblem;
  /** Those that it is about. */
  twists: readonly StoredTwist[];
}

/** What went wrong, with a way to the line. */
export function TwistProblemText({ problem, twists }: TwistProblemTextProps): JSX.Element {
  const { message, twist, line } = problem;
  const failed = twist === null ? undefined : twists[twist];
  return (
    <div class="twist-problem">
      <ErrorText error={message} />
      {failed && isTwistFile(failed) && <TwistSourceButton twist={failed} line={line} />}
    </div>
  );
}
