/** What `level check` finds wrong with the twists that a file carries. */
import { startGame } from "../../game/game.ts";
import { resolveSetup } from "../../game/setup.ts";
import { TWIST_LIMITS } from "../../game/twists/limits.ts";
import type { TwistFile } from "../../game/twists/twist-program.ts";
import { withTwistsLoaded } from "../../game/twists/twisted-setup.ts";
import { isSameTwist } from "../../levels/carried-twists.ts";
import { findErrors } from "../../levels/level-errors.ts";
import { levelOf } from "../../levels/level-file.ts";
import { type CarriedTwist, LevelError, type LevelPlan } from "../../levels/level-plan.ts";
import type { ParsedLevel } from "../../levels/source-lines.ts";
import type { TwistBlock } from "../../levels/twist-blocks.ts";
import { campaign } from "../../modes/campaign.ts";
import { loadTwist } from "../../runners/load-sandbox.ts";
import { inspectTwist } from "../../runners/read-twists.ts";
import { BotLoadError } from "../../sandbox/bot-errors.ts";
import { InputError } from "../../util/errors.ts";

/** Takes the levels of one file in turn. */
export class CarriedTwistChecker {
  private readonly seen: { twist: CarriedTwist; loaded: Promise<TwistFile> }[] = [];

  /** Each twist is loaded, and started on the level's board. Faults have the file's own lines. */
  async faultsOf({ plan, blocks = [] }: ParsedLevel): Promise<LevelError[]> {
    const faults = [];
    for (const block of blocks) {
      try {
        const failure = await failureAtStart(plan, await this.inspect(block.twist));
        if (failure) faults.push(errorIn(block, failure.line, failure.message));
      } catch (error) {
        if (!(error instanceof InputError)) throw error;
        const line = error instanceof BotLoadError ? error.line : null;
        faults.push(errorIn(block, line, error.message));
      }
    }
    return faults;
  }

  private inspect(twist: CarriedTwist): Promise<TwistFile> {
    const known = this.seen.find((one) => isSameTwist(one.twist, twist));
    if (known) return known.loaded;
    if (this.seen.length === TWIST_LIMITS.twists) {
      throw new InputError(`A campaign carries at most ${TWIST_LIMITS.twists} different twists.`);
    }
    const loaded = inspectTwist(twist);
    this.seen.push({ twist, loaded });
    return loaded;
  }
}

async function failureAtStart(
  plan: LevelPlan,
  twist: TwistFile,
): Promise<{ message: string; line: number | null } | null> {
  if (findErrors(plan).length > 0) return null;
  const levels = [levelOf({ ...plan, carried: [twist] })];
  const setup = resolveSetup({ mode: campaign.id, seed: 1, levels });
  return startGame(await withTwistsLoaded(setup, loadTwist)).twistFailure;
}

/** Without a line of the source, it points at the line that opens the twist. */
function errorIn({ firstLine }: TwistBlock, line: number | null, message: string): LevelError {
  return new LevelError(firstLine + (line ?? 0) - 1, 1, message);
}
