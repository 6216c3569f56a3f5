import type { Command } from "commander";
import { TWIST_STARTERS } from "../../arena/starter-twists.ts";
import { builtInTwistInfo, checkTwistId } from "../../game/twists/resolve-twists.ts";
import { TWIST_IDS } from "../../twist-api/built-in-ids.ts";
import { asArgument, endingsOf, writeStarter } from "../starter-files.ts";
import { formatColumns } from "../terminal/columns.ts";
import { printJson, printLine } from "../terminal/output.ts";

export function addTwistCommands(program: Command): void {
  const twist = program.command("twist").description("list the built-in twists, or start one");
  twist
    .command("list")
    .description("list the built-in twists")
    .option("--json", "print a line of JSON for each")
    .action(listTwists);
  twist
    .command("new")
    .description("write a starter twist that already plays")
    .argument("<file>", `a new file, ending in ${endingsOf(TWIST_STARTERS)}`)
    .option("--from <id>", "write a copy of that built-in twist, to a .ts file")
    .action(writeTwist);
}

function listTwists({ json }: { json?: true }): void {
  const twists = TWIST_IDS.map((id) => ({ id, ...builtInTwistInfo(id) }));
  if (json) for (const twist of twists) printJson(twist);
  else
    for (const line of formatColumns(twists.map(({ id, summary }) => [id, summary])))
      printLine(line);
}

async function writeTwist(path: string, { from }: { from?: string }): Promise<void> {
  const commandToPlay = `snakeyard match careful --mode classic --twist ${asArgument(path)} --watch`;
  if (from === undefined) return writeStarter(path, "twist", TWIST_STARTERS, commandToPlay);
  const { TWIST_SOURCES } = await import("../../twists/sources.ts");
  const copy = { ts: TWIST_SOURCES[checkTwistId(from)] };
  return writeStarter(path, "copy of a TypeScript twist to", copy, commandToPlay);
}
