import type { Command } from "commander";
import { resolveSetup } from "../../game/setup.ts";
import { readTextFile } from "../../platform/read-file.ts";
import { verifyReplayAndTwists } from "../../replays/playback.ts";
import { MAX_REPLAY_LENGTH, parseReplay } from "../../replays/read-replay.ts";
import { loadTwist } from "../../runners/load-sandbox.ts";
import { itemAt } from "../../util/lists.ts";
import { counted, linesOf } from "../../util/text.ts";
import { EXIT_FAILED } from "../exit.ts";
import { withTwistNames } from "../terminal/match-results.ts";
import { printJson, printLine } from "../terminal/output.ts";

export function addVerifyCommand(program: Command): void {
  program
    .command("verify")
    .description("play a replay again, and check what it claims")
    .argument("<replay>", "a replay file")
    .option("--json", "print the result as a line of JSON")
    .action(verify);
}

async function verify(path: string, { json }: { json?: true }): Promise<void> {
  const replay = parseReplay(await readTextFile(path, MAX_REPLAY_LENGTH, "replay"));
  const { problems, turns, finalPosition } = await verifyReplayAndTwists(replay, loadTwist);
  const valid = problems.length === 0;
  const players = replay.players.map(({ name, kind }, seat) => {
    const { score } = itemAt(finalPosition.snakes, seat);
    return { name, kind, score };
  });
  const { twistFailure } = finalPosition;

  if (!valid) process.exitCode = EXIT_FAILED;
  if (json) {
    printJson({ valid, turns, players, problems, ...(twistFailure && { twistFailure }) });
  } else if (valid) {
    printLine(
      `Valid: ${counted(turns, "turn")} of ${replay.setup.mode}${withTwistNames(resolveSetup(replay.setup))}.`,
    );
    for (const { name, kind, score } of players) printLine(`  ${name} (${kind}): ${score}`);
    if (twistFailure) {
      printLine("A twist failed, so the game is unranked.");
      for (const line of linesOf(twistFailure.message)) printLine(`  ${line}`);
    }
  } else {
    printLine("Not valid: the game does not play out as the replay claims.");
    for (const problem of problems) printLine(`  ${problem}`);
  }
}
