import type { Command } from "commander";
import { stopOnSignal } from "../exit.ts";
import { addServerFlags, type ServerFlags } from "../flags/server-flags.ts";
import { openInBrowser } from "../open-browser.ts";
import { printJson, printLine, printNote } from "../terminal/output.ts";
import { qrCodeOf } from "../terminal/qr-code.ts";

export function addPlayCommand(program: Command): void {
  const command = program
    .command("play")
    .description("serve the game and open it in a browser (the default command)");
  addServerFlags(command, "127.0.0.1").action(play);
}

async function play({ data, open, json, ...where }: ServerFlags): Promise<void> {
  const { serve } = await import("../../server/serve.ts");
  const served = await serve({ ...where, dataFolder: data, warn: printNote });
  const { url } = served;
  // Before the address is out, as whoever reads it may stop us at once.
  if (served.by === "us") stopOnSignal(served.close);

  if (json) printJson({ url });
  else printLine(`Snakeyard is at ${url}`);

  if (served.by !== "us") {
    printNote(
      "It was running already, with its own --bind and --data. For a second one, add --port.",
    );
  } else if (!json) {
    for (const other of served.networkUrls) printLine(`On your network: ${other}`);
    const [forPhones] = served.networkUrls;
    if (forPhones) process.stdout.write(qrCodeOf(forPhones, process.stdout.isTTY));
    printNote(`Scores are kept in ${data}\nPress Ctrl+C to stop.`);
  }
  if (open) await openInBrowser(url);
}
