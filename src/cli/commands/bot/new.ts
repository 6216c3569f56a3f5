import { existsSync } from "node:fs";
import { readFile, rm, writeFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import type { Command } from "commander";
import { STARTERS } from "../../../arena/starter-bots.ts";
import { replaceFile } from "../../../platform/durable-files.ts";
import { makeFolder } from "../../../platform/make-folder.ts";
import { codeOf, refusalTo } from "../../../platform/system-errors.ts";
import { PYTHON_STUBS } from "../../../runners/drivers/python/python-package.ts";
import { messageOf } from "../../../util/errors.ts";
import { anyOf, escapeControls } from "../../../util/text.ts";
import { printLine, printNote } from "../../terminal/output.ts";

const STUBS_FILE = "snakeyard.pyi";
const STUBS_HEADING =
  "# Types for your editor. `snakeyard bot new` writes this file, and may replace it.";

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
  // Python would import it in place of ours.
  if (basename(path).toLowerCase() === "snakeyard.py") refuse("that name is the package's own");
  const extension = extname(path).toLowerCase();
  const starter = STARTER_OF.get(extension) ?? refuse(`its name must end in ${EXTENSIONS}`);
  const text = extension === ".py" ? asProgram(starter, basename(path)) : starter;

  await makeFolder(dirname(path)).catch(refuse);
  await writeFile(path, text, { flag: "wx" }).catch(async (error: unknown) => {
    if (codeOf(error) === "EEXIST") refuse("it exists already");
    // An empty file would stand in the way of the next try.
    if (codeOf(error) === "ENOSPC") await rm(path, { force: true });
    refuse(error);
  });
  const hasStubs = extension === ".py" && (await writeStubs(join(dirname(path), STUBS_FILE)));
  printLine(
    `Wrote ${path}${hasStubs ? `, with ${STUBS_FILE} beside it for your editor` : ""}. To see it play:`,
  );
  printLine(`  ${commandToPlay(path)}`);
}

function commandToPlay(path: string): string {
  return `snakeyard match ${shellQuote(path.startsWith("-") ? `./${path}` : path)} greedy --watch`;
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

/** Says whether it did. The bot plays without them, so a failure is only a warning. */
async function writeStubs(path: string): Promise<boolean> {
  const refuse = refusalTo("write the types for your editor to", path);
  try {
    const present = existsSync(path) ? await readFile(path, "utf8").catch(refuse) : STUBS_HEADING;
    if (!present.startsWith(STUBS_HEADING)) refuse("a file of your own has that name");
    const stubs = await readFile(PYTHON_STUBS, "utf8");
    await replaceFile(path, `${STUBS_HEADING}\n${stubs}`).catch(refuse);
    return true;
  } catch (error) {
    printNote(`warning: ${messageOf(error)}`);
    return false;
  }
}

/** Quotes text so that a shell takes it as it stands. */
function shellQuote(text: string): string {
  if (/^[\p{Letter}\d_./:-]+$/u.test(text)) return text;
  if (!/["$`!]/.test(text)) return `"${text}"`;
  return IS_WINDOWS ? `"${text.replaceAll('"', "'")}"` : `'${text.replaceAll("'", `'"'"'`)}'`;
}
