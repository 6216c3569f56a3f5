/** Writes the file that a new bot or twist begins as. */
import { existsSync } from "node:fs";
import { readFile } from "node:fs/promises";
import { basename, dirname, extname, join } from "node:path";
import { replaceFile } from "../platform/durable-files.ts";
import { refusalTo } from "../platform/system-errors.ts";
import { PYTHON_STUBS } from "../runners/drivers/python/python-package.ts";
import { messageOf } from "../util/errors.ts";
import { anyOf } from "../util/text.ts";
import { saveNewFile } from "./save-file.ts";
import { printLine, printWarnings } from "./terminal/output.ts";

const STUBS_FILE = "snakeyard.pyi";
const STUBS_HEADING =
  "# Types for your editor. `snakeyard bot new` writes this file, and may replace it.";
const IS_WINDOWS = process.platform === "win32";

/** Texts by the ending of their file, without its dot. */
type Starters = Readonly<Record<string, string>>;

export function endingsOf(starters: Starters): string {
  return anyOf(Object.keys(starters).map((kind) => `.${kind}`));
}

/**
 * Writes the starter that the path's ending asks for, and prints the command that plays it.
 * @throws An `InputError` if there is none, or the file exists or can't be written.
 */
export async function writeStarter(
  path: string,
  noun: string,
  starters: Starters,
  commandToPlay: string,
): Promise<void> {
  const refuse = refusalTo(`write the ${noun}`, path);
  // Python would import it in place of ours.
  if (basename(path).toLowerCase() === "snakeyard.py") refuse("that name is the package's own");
  const extension = extname(path).toLowerCase();
  const [, text] =
    Object.entries(starters).find(([kind]) => `.${kind}` === extension) ??
    refuse(`its name must end in ${endingsOf(starters)}`);

  await saveNewFile(path, text, noun);
  const hasStubs = extension === ".py" && (await writeStubs(join(dirname(path), STUBS_FILE)));
  printLine(
    `Wrote ${path}${hasStubs ? `, with ${STUBS_FILE} beside it for your editor` : ""}. To see it play:`,
  );
  printLine(`  ${commandToPlay}`);
}

/** Says whether it did. The file plays without them, so a failure is only a warning. */
async function writeStubs(path: string): Promise<boolean> {
  const refuse = refusalTo("write the types for your editor to", path);
  try {
    const present = existsSync(path) ? await readFile(path, "utf8").catch(refuse) : STUBS_HEADING;
    if (!present.startsWith(STUBS_HEADING)) refuse("a file of your own has that name");
    const stubs = await readFile(PYTHON_STUBS, "utf8");
    await replaceFile(path, `${STUBS_HEADING}\n${stubs}`).catch(refuse);
    return true;
  } catch (error) {
    printWarnings([messageOf(error)]);
    return false;
  }
}

/** Quotes a path so that a shell takes it as it stands, and we take it for no flag. */
export function asArgument(path: string): string {
  const text = path.startsWith("-") ? `./${path}` : path;
  if (/^[\p{Letter}\d_./:-]+$/u.test(text)) return text;
  if (!/["$`!]/.test(text)) return `"${text}"`;
  return IS_WINDOWS ? `"${text.replaceAll('"', "'")}"` : `'${text.replaceAll("'", `'"'"'`)}'`;
}
