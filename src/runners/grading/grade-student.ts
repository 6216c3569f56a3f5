/** Marks one student's files on every task. Nothing in them can make it fail. */
import type { PortableBot } from "../../arena/job.ts";
import { VoidGameError } from "../../arena/void-game-error.ts";
import {
  type Assignment,
  firstTasksOfCode,
  type Task,
  totalPoints,
} from "../../assignments/assignment.ts";
import {
  checkBotTask,
  type CheckContext,
  type CheckedGame,
  checkTwistTask,
  type TaskCheck,
} from "../../assignments/check-task.ts";
import { InputError } from "../../util/errors.ts";
import { itemAt } from "../../util/lists.ts";
import { allOf } from "../../util/text.ts";
import type { Submission } from "./group-by-student.ts";
import { StudentCode, type StudentFile } from "./student-code.ts";

/** A file that does not load gives way to the next, up to so many. */
const MAX_TRIED_FILES = 5;

export interface GradingContext extends CheckContext {
  /** Rejects with an `InputError` if it does not load. */
  readonly loadBot: (bot: PortableBot) => Promise<unknown>;
}

export interface TaskMark extends TaskCheck {
  readonly task: Task;
  /** Those that it earned. */
  readonly points: number;
}

export interface StudentMarks {
  readonly name: string;
  readonly points: number;
  readonly tasks: readonly TaskMark[];
  /** The paths of the files that were marked. */
  readonly files: readonly string[];
  /** Why the bot did not load or never moved. */
  readonly problem: string | null;
  /** What else the teacher should know. */
  readonly notes: readonly string[];
}

/** The file that was taken for a piece of code. With a problem, it can't play. */
interface Choice {
  readonly file?: StudentFile;
  readonly problem?: string;
  readonly note?: string;
}

export async function gradeStudent(
  assignment: Assignment,
  { name, files, isLate }: Submission,
  context: GradingContext,
): Promise<StudentMarks> {
  const code = await StudentCode.read(files);
  const firsts = firstTasksOfCode(assignment);
  const codeIds = firsts.map(({ codeId }) => codeId);
  const choices = new Map<string, Choice>();
  for (const task of firsts) {
    const candidates = code.candidatesFor(task, codeIds);
    const missing = { problem: code.describeMissing(task) };
    choices.set(
      task.codeId,
      candidates.length > 0 ? await choose(task, candidates, context) : missing,
    );
  }
  const choiceFor = ({ codeId }: Task): Choice => choices.get(codeId) ?? {};
  const tasks = await Promise.all(
    assignment.tasks.map(async (task) => markOf(task, await check(task, choiceFor(task), context))),
  );

  // An assignment of twists alone has no bot to speak of.
  const mainKind = firsts.some(({ kind }) => kind === "bot") ? "bot" : "twist";
  const mains = firsts.filter(({ kind }) => kind === mainKind).map(choiceFor);
  const failures = mains.filter(({ file, problem }) => file && problem !== undefined);
  const [failure] = mains.every(({ problem }) => problem !== undefined)
    ? [...failures, ...mains]
    : failures;
  const problem = failure?.problem ?? whyNeverMoved(tasks);
  const notes = [
    ...(isLate ? ["Canvas has it as late."] : []),
    ...code.problems,
    ...[...choices.values()].flatMap(({ note, file, problem: own }) => [note, file && own]),
  ].filter((note): note is string => note !== undefined && !problem?.includes(note));
  const marked = [...choices.values()].flatMap(({ file }) => file?.path ?? []);
  return {
    name,
    points: totalPoints(tasks),
    tasks,
    files: [...new Set(marked)],
    problem,
    notes: [...new Set(notes)],
  };
}

export function markOf(task: Task, taskCheck: TaskCheck): TaskMark {
  return { ...taskCheck, task, points: taskCheck.passed ? task.points : 0 };
}

async function choose(
  task: Task,
  candidates: readonly StudentFile[],
  context: GradingContext,
): Promise<Choice> {
  let chosen: Choice | undefined;
  for (const file of candidates.slice(0, MAX_TRIED_FILES)) {
    const problem = file.problem ?? (await whyNotLoading(task, file, context));
    if (!chosen || problem === undefined) chosen = { file, problem };
    if (problem === undefined) break;
  }
  const others = candidates.filter((file) => file !== chosen?.file).map(({ path }) => path);
  if (others.length === 0) return chosen ?? {};
  const shown = [
    ...others.slice(0, MAX_TRIED_FILES),
    ...(others.length > MAX_TRIED_FILES ? ["others"] : []),
  ];
  const why =
    chosen?.file === itemAt(candidates, 0) ? "" : `, as ${itemAt(others, 0)} does not load`;
  return {
    ...chosen,
    note: `Took ${chosen?.file?.path ?? ""} for the ${task.kind}, and not ${allOf(shown)}${why}.`,
  };
}

async function whyNotLoading(
  { kind }: Task,
  { code }: StudentFile,
  { loadBot, inspectTwist }: GradingContext,
): Promise<string | undefined> {
  try {
    await (kind === "bot" ? loadBot({ kind: "sandboxed", ...code }) : inspectTwist(code));
    return undefined;
  } catch (error) {
    if (error instanceof VoidGameError) return `${code.file}: ${error.message}`;
    if (error instanceof InputError) return error.message;
    throw error;
  }
}

async function check(
  task: Task,
  { file, problem }: Choice,
  context: GradingContext,
): Promise<TaskCheck> {
  if (!file || problem !== undefined) return { passed: false, summary: problem ?? "", games: [] };
  try {
    return await (task.kind === "bot"
      ? checkBotTask(task, { kind: "sandboxed", ...file.code } as const, context)
      : checkTwistTask(task, file.code, context));
  } catch (error) {
    if (!(error instanceof InputError)) throw error;
    return { passed: false, summary: error.message, games: [] };
  }
}

function whyNeverMoved(tasks: readonly TaskMark[]): string | null {
  const games = tasks.filter(({ task }) => task.kind === "bot").flatMap((mark) => mark.games);
  const isSilent = ({ report }: CheckedGame): boolean =>
    !report || itemAt(report.result.players, 0).faults >= (report.diedOn[0] ?? report.result.turns);
  const [first] = games;
  if (!first || !games.every(isSilent)) return null;
  return `It never gave a move. ${first.report?.firstFaults[0] ?? first.note}`;
}
