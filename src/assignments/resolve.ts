/** Checks that an assignment's games can be played, and fills in its defaults. */
import { STARTERS } from "../arena/starter-bots.ts";
import { TWIST_STARTERS } from "../arena/starter-twists.ts";
import { startGame } from "../game/game.ts";
import type { ResolvedSetup } from "../game/resolved-setup.ts";
import { resolveSetup } from "../game/setup.ts";
import { checkTwistId } from "../game/twists/resolve-twists.ts";
import { twistsCarriedBy } from "../levels/carried-twists.ts";
import { readLevels } from "../levels/level-file.ts";
import { formatLevel } from "../levels/parse-level.ts";
import { modeNamed } from "../modes/index.ts";
import type { Mode } from "../modes/mode.ts";
import { fingerprint } from "../replays/fingerprint.ts";
import type { GuestKind } from "../sandbox/guest.ts";
import { type Language, SOURCE_EXTENSION } from "../sandbox/languages.ts";
import { InputError } from "../util/errors.ts";
import { itemAt } from "../util/lists.ts";
import { FieldError } from "../util/schema.ts";
import { counted, quote } from "../util/text.ts";
import type { Assignment, Task, TaskCode, TwistCode } from "./assignment.ts";
import { describeGoal } from "./describe-goal.ts";
import { ASSIGNMENT_LIMITS, type AssignmentData, type Localised, type TaskData } from "./schema.ts";

/** `maxTurns` is for a mode that has no limit of its own. */
export const TASK_DEFAULTS = { mode: "classic", games: 10, points: 1, maxTurns: 1000 } as const;

const USUAL_STARTERS: Record<GuestKind, Record<Language, string>> = {
  bot: { python: STARTERS.py, typescript: STARTERS.ts },
  twist: { python: TWIST_STARTERS.py, typescript: TWIST_STARTERS.ts },
};

const ONLY_IN_TERMINAL = "names a file, which only the command line can read. Put its text here.";

/** @throws A `FieldError` that says what is wrong, and where. */
export function resolveAssignment(data: AssignmentData): Assignment {
  checkTitle(data.title, []);
  const ids = idsOf(data.tasks);
  const tasks = data.tasks.map((task, index) =>
    within(["tasks", index], () =>
      resolveTask(task, itemAt(ids, index), siblingsOf(task, data.tasks)),
    ),
  );
  return { id: data.id ?? slugOf(data.title), title: data.title.trim(), tasks, data };
}

/** Puts an error of `work` under that path. */
function within<Result>(path: readonly unknown[], work: () => Result): Result {
  try {
    return work();
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new FieldError(error.message, [
      ...path,
      ...(error instanceof FieldError ? error.path : []),
    ]);
  }
}

function checkTitle(title: string, path: readonly unknown[]): void {
  if (title.trim() === "") throw new FieldError("The title is empty.", [...path, "title"]);
}

/** It names files too, so it keeps to ASCII. A title that loses letters to that gains a hash. */
function slugOf(title: string): string {
  const plain = title.normalize("NFKD").replace(/\p{M}/gu, "").toLowerCase();
  const words = plain.match(/[a-z\d]+/g) ?? [];
  const slug = words.join("-");
  const isWhole = !/(?![a-z])\p{L}/u.test(plain) && slug !== "" && slug.length <= 32;
  return isWhole
    ? slug
    : [slug.slice(0, 24), fingerprint(title).slice(0, 6)].filter(Boolean).join("-");
}

function idsOf(tasks: readonly TaskData[]): string[] {
  const taken = new Set<string>();
  return tasks.map((task, index) => {
    const { id, title } = task;
    checkTitle(title, ["tasks", index]);
    if (id !== undefined && taken.has(id)) {
      throw new FieldError(`Another task has the id ${quote(id)}.`, ["tasks", index, "id"]);
    }
    let wanted = id ?? slugOf(title);
    // Code of a task's own goes by the task's id, and shared code by its kind.
    if (Object.hasOwn(USUAL_STARTERS, wanted) && eachHasOwnCode(siblingsOf(task, tasks))) {
      if (id !== undefined) {
        const message = `A task with code of its own can't have the id ${quote(id)}, which names the code that tasks share. Choose another.`;
        throw new FieldError(message, ["tasks", index, "id"]);
      }
      wanted += "-task";
    }
    let free = wanted;
    for (let number = index + 1; taken.has(free); number++) free = `${wanted}-${number}`;
    taken.add(free);
    return free;
  });
}

function kindOf({ target }: TaskData): GuestKind {
  return target.twist ? "twist" : "bot";
}

/** All the tasks of its kind, itself included. */
function siblingsOf(task: TaskData, tasks: readonly TaskData[]): TaskData[] {
  return tasks.filter((other) => kindOf(other) === kindOf(task));
}

function eachHasOwnCode(siblings: readonly TaskData[]): boolean {
  return siblings.length > 1 && siblings.every(({ starter }) => starter);
}

function resolveTask(task: TaskData, id: string, siblings: readonly TaskData[]): Task {
  const { target, opponents = [], games = TASK_DEFAULTS.games, need = games } = task;
  const kind = kindOf(task);
  if (need > games) {
    throw new FieldError(`It needs ${counted(need, "game")}, but has only ${games}.`, ["need"]);
  }
  checkTarget(task);
  const setup = setupOf(task, kind);
  const twists = (task.twists ?? []).map((twist, index) =>
    within(["twists", index], () => resolveTwist(twist)),
  );
  const builtIn = twists.filter((twist) => typeof twist === "string");
  const given = { ...setup, seed: 1, players: opponents.length + 1, twists: builtIn };
  const { options } = playable(given);
  if (Number(options.maxTurns) > ASSIGNMENT_LIMITS.turns) {
    const message = `A task's game has at most ${ASSIGNMENT_LIMITS.turns} turns.`;
    throw new FieldError(message, ["options", "maxTurns"]);
  }
  const hasOwnCode = eachHasOwnCode(siblings);
  const codeIn = (language: Language): TaskCode => ({
    text: textIn(task.text, language),
    hint: textIn(task.hint, language),
    starter:
      [task, ...(hasOwnCode ? [] : siblings)]
        .map(({ starter }) => starter?.[language])
        .find(Boolean) ?? USUAL_STARTERS[kind][language],
  });
  return {
    id,
    title: task.title.trim(),
    kind,
    codeId: hasOwnCode ? id : kind,
    code: { python: codeIn("python"), typescript: codeIn("typescript") },
    setup,
    twists,
    opponents,
    games,
    need,
    target,
    goal: task.goal ?? describeGoal({ target, opponents, options, games, need }),
    points: task.points ?? TASK_DEFAULTS.points,
  };
}

/** @throws A `FieldError` at the option or the twists that the engine's message names, if it names any. */
function playable(given: Task["setup"]): ResolvedSetup {
  try {
    const setup = resolveSetup(given);
    // A board may have too little room, which only setting it up shows.
    startGame(setup);
    return setup;
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    const { message } = error;
    const option = Object.keys(given.options).find(
      (name) => message.startsWith(`options.${name} `) || message.includes(`option ${quote(name)}`),
    );
    throw new FieldError(message, message.startsWith("twists") ? ["twists"] : ["options", option]);
  }
}

/** A text that is there in only one language serves for the other. */
function textIn(text: Localised | undefined, language: Language): string {
  if (typeof text !== "object") return text ?? "";
  return text[language] ?? text.python ?? text.typescript ?? "";
}

function checkTarget({ target: { twist, ...aims }, opponents, twists, level }: TaskData): void {
  const hasAim = Object.values(aims).some((aim) => aim === true || typeof aim === "number");
  if (!twist && !hasAim) {
    const message = "The target is empty. Give it survives: true, score: N or wins: true.";
    throw new FieldError(message, ["target"]);
  }
  if (
    twist &&
    (hasAim || level !== undefined || [...(opponents ?? []), ...(twists ?? [])].length > 0)
  ) {
    const message =
      "A task to write a twist takes no other target, and no opponents, twists or level.";
    throw new FieldError(message, ["target", "twist"]);
  }
}

function setupOf(task: TaskData, kind: GuestKind): Task["setup"] {
  const { level, options = {}, opponents = [] } = task;
  const mode = modeNamed(task.mode ?? TASK_DEFAULTS.mode);
  const [min, max] = [mode.players.min - 1, mode.players.max - 1];
  if (opponents.length < min || opponents.length > max) {
    const range = max === 0 ? "no" : `${min} to ${max}`;
    const message = `${mode.title} takes ${range} opponents, not ${opponents.length}.`;
    throw new FieldError(message, [task.opponents ? "opponents" : "mode"]);
  }
  const maxTurns = options.maxTurns ?? mode.options.maxTurns?.default ?? TASK_DEFAULTS.maxTurns;
  return {
    mode: mode.id,
    // A twist's author plays it by hand too, and that game needs no limit.
    options: kind === "bot" ? { ...options, maxTurns } : options,
    ...(level !== undefined && { levels: within(["level"], () => levelsIn(level, mode)) }),
  };
}

/** A level has several rows, so one line can only be a file's name. */
export function isFileName(level: string): boolean {
  return !level.trim().includes("\n");
}

function levelsIn(text: string, mode: Mode): string[] {
  if (isFileName(text)) throw new InputError(`The level ${quote(text)} ${ONLY_IN_TERMINAL}`);
  try {
    const levels = readLevels(text);
    if (twistsCarriedBy(levels).length > 0) {
      throw new InputError("It carries a twist. Give that under the task's twists.");
    }
    if (levels.length > 1 && !mode.campaign) throw new InputError("It needs the mode campaign.");
    return levels.map(formatLevel);
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    throw new InputError(`The level can't be played. ${error.message}`);
  }
}

function resolveTwist(twist: TwistCode | string): Task["twists"][number] {
  if (typeof twist !== "string") {
    if (SOURCE_EXTENSION.test(twist.file)) return twist;
    throw new FieldError("A twist's file ends in .py, .ts or .js.", ["file"]);
  }
  if (!SOURCE_EXTENSION.test(twist)) return checkTwistId(twist);
  throw new InputError(`The twist ${quote(twist)} ${ONLY_IN_TERMINAL}`);
}
