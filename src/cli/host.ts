import type { Command } from "commander";
import type { Runner } from "../arena/job.ts";
import { anyOf } from "../util/text.ts";
import { modeNamed } from "../modes/index.ts";
import { EVENT_MODES, usualSettings } from "../protocol/competition/settings.ts";
import type { Host } from "../server/host.ts";
import { openInBrowser } from "./browser.ts";
import { addJobsFlag } from "./flags.ts";
import { printJson, printLine, printNote } from "./output.ts";
import { qrCodeOf } from "./qr-code.ts";
import { addServerFlags, type ServerFlags, stopOnSignal } from "./serving.ts";

const USUAL_MODE = "brainy";

interface Flags extends ServerFlags {
  mode?: string;
  jobs: number;
  queue?: string;
}

export function addHostCommand(program: Command): void {
  const modes = anyOf(EVENT_MODES.map(({ id }) => id));
  const command = program
    .command("host")
    .description("run a bot competition for a room")
    .option("--mode <mode>", `for a new event: ${modes} (default: ${USUAL_MODE})`);
  addJobsFlag(addServerFlags(command, "0.0.0.0"))
    .option("--queue <url>", "play on `snakeyard worker` processes, through redis://HOST:PORT")
    .action(runHost);
}

async function runHost(flags: Flags): Promise<void> {
  const { bind, port, data, publicUrl, mode } = flags;
  const settings = usualSettings(mode ?? USUAL_MODE);
  const { host } = await import("../server/host.ts");
  const runner = await runnerFor(flags);
  const options = { bind, port, publicUrl, dataFolder: data, warn: printNote };
  const hosted = await host(options, settings, runner).catch(async (error: unknown) => {
    await runner.close();
    throw error;
  });
  stopOnSignal(() => hosted.close().then(() => runner.close()));

  const { url, event, organiserToken } = hosted;
  const organiserUrl = `${url}/#/event/organiser?token=${organiserToken}`;
  if (flags.json) printJson({ url, code: event.code, organiserUrl });
  else describe(hosted, organiserUrl, data);
  if (mode !== undefined && mode !== event.settings.mode) {
    const { title } = modeNamed(event.settings.mode);
    printNote(`The event stays one of ${title}. Its mode is changed on the organiser's page.`);
  }
  if (flags.open) await openInBrowser(organiserUrl);
}

async function runnerFor({ queue, jobs }: Flags): Promise<Runner> {
  if (queue === undefined) return new (await import("../runners/pool.ts")).BotPool(jobs);
  return (await import("../runners/queue/runner.ts")).connectQueue(queue, printNote);
}

function describe(
  { url, networkUrls, event, isResumed }: Host,
  organiserUrl: string,
  data: string,
): void {
  const [nearest = url] = networkUrls;
  process.stdout.write(qrCodeOf(`${nearest}/#/event?code=${event.code}`, process.stdout.isTTY));
  for (const one of networkUrls) printLine(`Join at:          ${one}`);
  printLine(`On this computer: ${url}`);
  printLine(`Join code:        ${event.code}`);
  printLine(`Organiser link:   ${organiserUrl}`);
  if (networkUrls.length === 0)
    printNote("No other computer can reach it: see --bind, and the network.");
  printNote(
    [
      "Keep the organiser link to yourself.",
      `${isResumed ? `Going on with ${JSON.stringify(event.settings.name)}, which` : "The event"} is kept in ${data}`,
      "Press Ctrl+C to stop. The same command brings it back.",
    ].join("\n"),
  );
}
