/** Counts and times one piece of work in a sandboxed bot. */
import type { Turn } from "../src/index.ts";
import { loadSandbox } from "../src/runners/load-sandbox.ts";
import type { SourceFile } from "../src/sandbox/guest.ts";
import { percentile } from "./statistics.ts";

const SEED = "0".repeat(32);
const BUDGET = 10_000;
const RUNS = 7;
const UNITS_PER_RUN = 15;
const WARM_UP_UNITS = 100;
/** Below this, one repeat is lost in the allocator's variation. */
const MIN_UNITS = 0.0005;

/** A bot that repeats its work `turnsLeft` times in a move, and the turn that it is shown. */
export interface RepeatingBot extends SourceFile {
  readonly turn: Turn;
}

export async function startBot({ file, source, turn }: RepeatingBot): Promise<{
  move: (repeats: number) => number;
  leave: () => void;
}> {
  const bot = await (await loadSandbox()).load({ file, source });
  const player = bot.start(SEED, BUDGET);
  const move = (repeats: number): number => {
    const { fault, budget } = player.answer({ ...turn, turnsLeft: repeats });
    if (fault !== undefined || !budget) throw new Error(`${fault}\n${source}`);
    return budget.used;
  };
  // The first moves also pay for what is done once in a game.
  for (const repeats of [0, 0, 1]) move(repeats);
  return { move, leave: () => player.leave() };
}

/** Warms a case up. `time` then runs it for a while, and gives the CPU time of a unit. */
export async function startLoop(
  one: RepeatingBot,
): Promise<{ units: number; time: () => number; leave: () => void }> {
  const { move, leave } = await startBot(one);
  const base = move(0);
  const repeats = Math.ceil(WARM_UP_UNITS / Math.max(MIN_UNITS, move(1) - base));
  const units = (move(repeats) - base) / repeats;
  const time = (): number => {
    const before = process.cpuUsage();
    const used = move(Math.ceil(UNITS_PER_RUN / units));
    const { user, system } = process.cpuUsage(before);
    return (user + system) / 1000 / used;
  };
  return { units, time, leave };
}

export function rounded(figure: number): number {
  return Number(figure.toPrecision(2));
}

/** Times a bot in turn with another, so that the ratio holds on a busy machine too. */
export async function timeAgainst(
  bot: RepeatingBot,
  reference: () => number,
): Promise<{ units: number; ms: number; ratio: number }> {
  const { units, time, leave } = await startLoop(bot);
  const runs = Array.from({ length: RUNS }, () => [time(), reference()] as const);
  leave();
  const [times, ratios] = [runs.map(([own]) => own), runs.map(([own, other]) => own / other)];
  return { units, ms: percentile(times, 0.5), ratio: percentile(ratios, 0.5) };
}
