/** Finds the user's own Python, for `--native`. */
import { posix, win32 } from "node:path";
import crossSpawn from "cross-spawn";
import { InputError } from "../../../util/errors.ts";
import { anyOf } from "../../../util/text.ts";

const OLDEST = { major: 3, minor: 9 };
const VARIABLE = "SNAKEYARD_PYTHON";
const PROBE_MS = 30_000;
/**
 * Python 2 runs it too. It imports no file, for which one of the user's could be taken, and gives
 * the path as numbers, which survive any code page.
 */
const PROBE = "import sys; print(list(sys.version_info[:2]) + [ord(c) for c in sys.executable])";

type Command = readonly [program: string, ...args: string[]];

/** No Python will do. That is the computer's fault, and not one bot's. */
export class NoPythonError extends InputError {}

export interface Computer {
  readonly platform: NodeJS.Platform;
  readonly env: NodeJS.ProcessEnv;
  /** What a command prints, or null if it fails. The Microsoft Store's stand-in for Python does. */
  readonly outputOf: (command: Command) => string | null;
}

const outputs = new Map<string, string | null>();

const THIS_COMPUTER: Computer = {
  platform: process.platform,
  env: process.env,
  outputOf([program, ...args]) {
    // A folder of bots asks once for each.
    if (!outputs.has(program)) {
      const options = { encoding: "utf8", timeout: PROBE_MS, windowsHide: true } as const;
      const { status, stdout } = crossSpawn.sync(program, args, options);
      outputs.set(program, status === 0 ? stdout : null);
    }
    return outputs.get(program) ?? null;
  },
};

/**
 * Gives the path of the interpreter itself, which starts sooner than a launcher or a shim does.
 * @throws A `NoPythonError` that says what was tried.
 */
export function findPython(computer = THIS_COMPUTER): string {
  const { commands, chooser } = candidatesOn(computer);
  const tooOld: string[] = [];
  for (const command of commands) {
    const output = computer.outputOf([...command, "-c", PROBE]) ?? "";
    const [major, minor, ...path] =
      /^\[(\d[\d, ]+)\]/m.exec(output)?.[1]?.split(",").map(Number) ?? [];
    if (major === undefined || minor === undefined) continue;
    if ((major - OLDEST.major || minor - OLDEST.minor) >= 0) return String.fromCodePoint(...path);
    tooOld.push(`${shown(command)} is Python ${major}.${minor}`);
  }
  const found = tooOld[0] ?? `no Python runs as ${anyOf(commands.map(shown))}`;
  const cure = chooser
    ? `${chooser} chose that one: change it, or unset it.`
    : `Install it from python.org, or set ${VARIABLE} to its path.`;
  throw new NoPythonError(
    `--native needs Python ${OLDEST.major}.${OLDEST.minor} or later, and ${found}. ${cure} Without --native, a .py file needs no Python.`,
  );
}

/** A Python that the user has chosen is the only one tried, as another would lack their packages. */
function candidatesOn({ platform, env }: Computer): { commands: Command[]; chooser?: string } {
  const isWindows = platform === "win32";
  const { [VARIABLE]: chosen, VIRTUAL_ENV: venv, CONDA_PREFIX: conda } = env;
  if (chosen) return { commands: [[chosen]], chooser: VARIABLE };
  if (venv) {
    const python = isWindows
      ? win32.join(venv, "Scripts", "python.exe")
      : posix.join(venv, "bin", "python");
    return { commands: [[python]], chooser: "VIRTUAL_ENV" };
  }
  if (!isWindows) return { commands: [["python3"], ["python"]] };
  if (conda) return { commands: [[win32.join(conda, "python.exe")]], chooser: "CONDA_PREFIX" };
  // The one on the path comes first, since that is where `pip install` puts packages.
  return { commands: [["python"], ["py", "-3"], ["python3"]] };
}

function shown(command: Command): string {
  return `"${command.join(" ")}"`;
}
