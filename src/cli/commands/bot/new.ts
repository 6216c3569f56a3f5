import { basename } from "node:path";
import type { Command } from "commander";
import { STARTERS } from "../../../arena/starter-bots.ts";
import { escapeControls } from "../../../util/text.ts";
import { asArgument, endingsOf, writeStarter } from "../../starter-files.ts";

export function addNewCommand(bot: Command): void {
  bot
    .command("new")
    .description("write a starter bot that already plays")
    .argument("<file>", `a new file, ending in ${endingsOf(STARTERS)}`)
    .action(async (path: string) => {
      const starters = { ...STARTERS, py: asProgram(STARTERS.py, basename(path)) };
      await writeStarter(path, "bot", starters, commandToPlay(path));
    });
}

function commandToPlay(path: string): string {
  return `snakeyard match ${asArgument(path)} greedy --watch`;
}

/** Python shows the first line, with its comment, to whoever runs the file by hand. */
function asProgram(starter: string, file: string): string {
  return `import snakeyard  # To play this file, run: ${escapeControls(commandToPlay(file))}
${starter}

# With this, the file also plays as a "cmd:" bot.
if __name__ == "__main__":
    snakeyard.serve(move)
`;
}
