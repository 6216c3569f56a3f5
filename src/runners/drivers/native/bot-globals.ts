/** The globals of a thread on which native bots run. They delegate to whichever bot is running. */
import type { Random } from "../../../engine/random.ts";
import type { TurnLog } from "../turn-log.ts";

interface BotGlobals {
  readonly random: Random;
  readonly log: TurnLog;
}

let current: BotGlobals | null = null;
let isInstalled = false;

/** Null means no bot: `Math.random` is then Node's own, and what is written is dropped. */
export function setBotGlobals(globals: BotGlobals | null): void {
  current = globals;
}

export function installBotGlobals(): void {
  if (isInstalled) return;
  isInstalled = true;
  const unseeded = Math.random;
  Math.random = () => (current ? current.random.fraction() : unseeded());
  // `console` writes through these. The real stdout is for results alone.
  process.stdout.write = process.stderr.write = (chunk: string | Uint8Array): boolean => {
    current?.log.write(typeof chunk === "string" ? chunk : Buffer.from(chunk).toString());
    return true;
  };
  // A bot's stray timer or promise belongs to no turn, and must not end other bots' games.
  process.on("uncaughtException", () => undefined);
}
