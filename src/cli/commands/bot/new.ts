import { rm, writeFile } from "node:fs/promises";
import { dirname, extname } from "node:path";
import type { Command } from "commander";
import { STARTERS } from "../../../arena/starter-bots.ts";
import { makeFolder } from "../../../platform/make-folder.ts";
import { codeOf, refusalTo } from "../../../platform/system-errors.ts";
import { anyOf } from "../../../util/text.ts";
import { printLine } from "../../terminal/output.ts";

const STARTER_OF = new Map(Object.entries(STARTERS).map(([kind, text]) => [`.${kind}`, text]));
const EXTENSIONS = anyOf([...STARTER_OF.keys()]);
const IS_WINDOWS = process.platform === "win32";

export function addNewCommand(bot: Command): void {
  bot
    .command("new")
    .description("write a starter bot that already plays")
    .argument("<file>", `a new file, ending in ${EXTENSIONS}`)
    .action(writeStarter);
}

async function writeStarter(path: string): Promise<void> {
  const refuse = refusalTo("write the bot", path);
  const extension = extname(path).toLowerCase();
  const starter = STARTER_OF.get(extension) ?? refuse(`its name must end in ${EXTENSIONS}`);

  await makeFolder(dirname(path)).catch(refuse);
  await writeFile(path, starter, { flag: "wx" }).catch(async (error: unknown) => {
    if (codeOf(error) === "EEXIST") refuse("it exists already");
    // An empty file would stand in the way of the next try.
    if (codeOf(error) === "ENOSPC") await rm(path, { force: true });
    refuse(error);
  });
  const file = path.startsWith("-") ? `./${path}` : path;
  const python = IS_WINDOWS ? "python" : "python3";
  const bot = extension === ".py" ? `cmd:${python} ${shellQuote(file)}` : file;
  printLine(`Wrote ${path}. To see it play:`);
  printLine(`  snakeyard match ${shellQuote(bot)} greedy --watch`);
}

/** Quotes text so that a shell, or `cmd:`, takes it as it stands. */
function shellQuote(text: string): string {
  if (/^[\p{Letter}\d_./:-]+$/u.test(text)) return text;
  if (!/["$`!]/.test(text)) return `"${text}"`;
  return IS_WINDOWS ? `"${text.replaceAll('"', "'")}"` : `'${text.replaceAll("'", `'"'"'`)}'`;
}
