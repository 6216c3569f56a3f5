import { type Command, Option } from "commander";
import type { Runner } from "../../arena/job.ts";
import { modeNamed, MODES } from "../../modes/index.ts";
import {
  changedSettings,
  type CompetitionSettings,
  defaultSettings,
} from "../../protocol/competition/settings.ts";
import { inspectTwist, readTwists } from "../../runners/read-twists.ts";
import { type Language, LANGUAGE_NAMES, LANGUAGES } from "../../sandbox/languages.ts";
import type { TwistChecker } from "../../server/competition/twists/twist-checker.ts";
import type { RunningHost } from "../../server/host.ts";
import { anyOf } from "../../util/text.ts";
import { stopOnSignal } from "../exit.ts";
import { addJobsFlag, addQueueFlag, addTwistFlag } from "../flags/game-flags.ts";
import { addServerFlags, type ServerFlags } from "../flags/server-flags.ts";
import { openInBrowser } from "../open-browser.ts";
import { printJson, printLine, printNote } from "../terminal/output.ts";
import { qrCodeOf } from "../terminal/qr-code.ts";

const DEFAULT_MODE = "brainy";

interface Flags extends ServerFlags {
  mode?: string;
  language?: Language;
  twist?: string[];
  assignment?: string | false;
  jobs: number;
  queue?: string;
}

export function addHostCommand(program: Command): void {
  const modes = anyOf(MODES.map(({ id }) => id));
  const command = program
    .command("host")
    .description("run a bot competition for a room")
    .option("--mode <mode>", `for a new event: ${modes} (default: ${DEFAULT_MODE})`)
    .addOption(
      new Option(
        "--language <language>",
        "for a new event: what its participants start in",
      ).choices(LANGUAGES),
    )
    .option("--assignment <file>", "give its tasks to everybody who joins")
    .option("--no-assignment", "stop giving out the last one");
  addQueueFlag(addJobsFlag(addServerFlags(addTwistFlag(command), "0.0.0.0"))).action(runHost);
}

async function runHost(flags: Flags): Promise<void> {
  const { bind, port, data, publicUrl, mode, language, twist } = flags;
  const settings = { ...defaultSettings(mode ?? DEFAULT_MODE), ...(language && { language }) };
  // An event that is brought back has its own twists, whatever has become of their files.
  const firstSettings = async (checker: TwistChecker): Promise<CompetitionSettings> =>
    changedSettings(settings, {
      twists: await readTwists(twist ?? [], (file) => checker.infoOf(file)),
    });
  const assignment =
    flags.assignment === undefined ? undefined : await assignmentText(flags.assignment);
  const { host } = await import("../../server/host.ts");
  const runner = await runnerFor(flags);
  const options = { bind, port, publicUrl, dataFolder: data, assignment, warn: printNote };
  const hosted = await host(options, firstSettings, runner).catch(async (error: unknown) => {
    await runner.close();
    throw error;
  });
  stopOnSignal(() => hosted.close().then(() => runner.close()));

  const { url, competition, organiserTokens } = hosted;
  const organiserUrl = `${url}/#/event/organiser?token=${organiserTokens.newest}`;
  if (flags.json) printJson({ url, code: competition.code, organiserUrl });
  else describe(hosted, organiserUrl, data);
  if (mode !== undefined && mode !== competition.settings.mode) {
    const { title } = modeNamed(competition.settings.mode);
    printNote(`The event stays one of ${title}. Its mode is changed on the organiser's page.`);
  }
  if (language !== undefined && language !== competition.settings.language) {
    const name = LANGUAGE_NAMES[competition.settings.language];
    printNote(`The event's first language stays ${name}. It is changed on the organiser's page.`);
  }
  if (twist && hosted.isResumed) {
    printNote("--twist is for a new event. This one's twists are changed on the organiser's page.");
  }
  if (assignment === undefined && hosted.assignment !== undefined) {
    printNote("It gives out the last assignment, as it was then. --no-assignment stops that.");
  }
  if (flags.open) await openInBrowser(organiserUrl);
}

/** With the files that it names inside it, since a browser can't read those. */
async function assignmentText(path: string | false): Promise<string | null> {
  if (path === false) return null;
  const { readAssignmentFile } = await import("../../runners/grading/read-assignment-file.ts");
  const { formatAssignment, readAssignment } = await import("../../assignments/assignment-file.ts");
  const text = formatAssignment((await readAssignmentFile(path, inspectTwist)).data);
  // It may have grown beyond what a browser takes.
  readAssignment(text);
  return text;
}

async function runnerFor({ queue, jobs }: Flags): Promise<Runner> {
  if (queue === undefined)
    return new (await import("../../runners/pool/bot-pool.ts")).BotPool(jobs);
  return (await import("../../runners/queue/runner.ts")).connectQueue(queue, printNote);
}

function describe(
  { url, networkUrls, competition, isResumed }: RunningHost,
  organiserUrl: string,
  data: string,
): void {
  const [nearest = url] = networkUrls;
  process.stdout.write(
    qrCodeOf(`${nearest}/#/event?code=${competition.code}`, process.stdout.isTTY),
  );
  for (const one of networkUrls) printLine(`Join at:          ${one}`);
  printLine(`On this computer: ${url}`);
  printLine(`Join code:        ${competition.code}`);
  printLine(`Organiser link:   ${organiserUrl}`);
  const twists = competition.settings.twists?.map((one) =>
    typeof one === "string" ? one : one.name,
  );
  if (twists) printLine(`Twists:           ${twists.join(", ")}`);
  if (networkUrls.length === 0)
    printNote("No other computer can reach it: see --bind, and the network.");
  printNote(
    [
      "Keep the organiser link to yourself.",
      `${isResumed ? `Going on with ${JSON.stringify(competition.settings.name)}, which` : "The event"} is kept in ${data}`,
      "Press Ctrl+C to stop. The same command brings it back.",
    ].join("\n"),
  );
}
