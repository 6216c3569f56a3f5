import { once } from "node:events";
import { basename } from "node:path";
import type { Command } from "commander";
import { formatCampaign, parseLevelFile } from "../../levels/level-file.ts";
import { LevelError, type LevelPlan } from "../../levels/level-plan.ts";
import { findProblems, type LevelDiagnostic } from "../../levels/problems.ts";
import { checkPlayable } from "../../levels/read-level.ts";
import type { LevelReader, ParsedLevel } from "../../levels/source-lines.ts";
import { writeLevel } from "../../levels/write-level.ts";
import { counted } from "../../util/text.ts";
import { EXIT_FAILED } from "../exit.ts";
import { readLevelFileAs, readLevelText } from "../flags/read-level-files.ts";
import { printable, printJson, printLine } from "../terminal/output.ts";
import { CarriedTwistChecker } from "./check-carried-twists.ts";

const FILE = "a level or a campaign of ours, or a level from nSnake or GNOME Nibbles";

interface LocatedProblem extends LevelDiagnostic {
  line: number;
  column: number;
}

/** What is known of a file that can't be read. */
const NO_FACTS = {
  format: null,
  name: null,
  width: null,
  height: null,
  walls: null,
  starts: null,
  portals: null,
};

export function addLevelCommands(program: Command): void {
  const level = program.command("level").description("check and convert level files");
  level
    .command("check")
    .description("say what a level file is, and what is wrong with it")
    .argument("<file>", FILE)
    .option("--json", "print a line of JSON for each level")
    .action(check);
  level
    .command("convert")
    .description("print a level file in Snakeyard's format")
    .argument("<file>", FILE)
    .action(convert);
}

async function check(path: string, { json }: { json?: true }): Promise<void> {
  const text = await readLevelText(path);
  let file;
  try {
    file = parseLevelFile(text, basename(path));
    // A file that can't be read gets no other report. Each is read twice, so that none is held.
    for (const read of file.readers) read();
  } catch (error) {
    if (!(error instanceof LevelError)) throw error;
    const problems = [problemOf(error)];
    report(NO_FACTS, "this can't be read as a level", problems, json);
    return;
  }

  const { kind, format, readers } = file;
  if (kind === "campaign" && !json) {
    printLine(`"${file.name}", a campaign of ${counted(readers.length, "level")}.`);
  }
  const twistChecker = new CarriedTwistChecker();
  for (const read of readers) {
    const draft = read();
    const { name, width, height, walls, starts, portals } = draft.plan;
    const counts = { walls: walls.length, starts: starts.length, portals: portals.length };
    const contents = `${counted(counts.walls, "wall")}, ${counted(counts.starts, "start")} and ${counted(counts.portals, "portal")}`;
    const twists = twistNamesOf(draft.plan);
    const twisted = twists.length > 0 ? `. Twists: ${twists.join(", ")}` : "";
    const summary = `"${name}" (${format}), ${width}×${height}, with ${contents}${twisted}`;
    const facts = { format, name, width, height, ...counts, ...(twisted && { twists }) };
    const faults = (await twistChecker.faultsOf(draft)).map(problemOf);
    report(facts, summary, [...faults, ...problemsOf(draft)], json);
    // A level's problems may list megabytes of cells, which a slow reader would leave in memory.
    if (process.stdout.writableNeedDrain) await once(process.stdout, "drain");
  }
}

function twistNamesOf({ twists = [], carried = [] }: LevelPlan): string[] {
  return [...twists, ...carried.map(({ file }) => file)];
}

function problemOf(error: LevelError): LocatedProblem {
  return placed({ severity: "error", message: "", cells: [] }, error);
}

function problemsOf({ plan, errorAt }: ParsedLevel): LocatedProblem[] {
  return findProblems(plan).map((one) => placed(one, errorAt(one.cells[0], one.message)));
}

function placed(problem: LevelDiagnostic, { reason, line, column }: LevelError): LocatedProblem {
  return { ...problem, message: reason, line, column };
}

function report(facts: object, summary: string, problems: LocatedProblem[], json?: true): void {
  const valid = problems.every(({ severity }) => severity !== "error");
  if (!valid) process.exitCode = EXIT_FAILED;
  if (json) {
    printJson({ valid, ...facts, problems });
    return;
  }
  printLine(`${valid ? "Valid" : "Not valid"}: ${summary}.`);
  for (const { severity, line, column, message } of problems) {
    printLine(`  Line ${line}, column ${column}: ${severity}: ${message}`);
  }
}

async function convert(path: string): Promise<void> {
  const converted = await readLevelFileAs(path, (text) => {
    const { kind, name, readers } = parseLevelFile(text, basename(path));
    const plans = playablePlans(readers);
    return kind === "campaign"
      ? formatCampaign(name, plans)
      : Array.from(plans, writeLevel).join("");
  });
  // A file gets names and sources exactly. A terminal must not be steered by a twist's source.
  process.stdout.write(
    process.stdout.isTTY ? converted.replace(/[^\n\t]+/g, printable) : converted,
  );
}

function* playablePlans(readers: readonly LevelReader[]): Generator<LevelPlan> {
  for (const read of readers) yield checkPlayable(read());
}
