import { join } from "node:path";
import type { Command } from "commander";
import type { Format } from "../../arena/tournament/schedule.ts";
import { botsMeantBy, type Wanted } from "../../runners/tournament/entries.ts";
import { type Lineup, lineupIn } from "../../runners/tournament/lineup.ts";
import type { Manifest } from "../../runners/tournament/manifest.ts";
import type { BotFlags } from "../flags.ts";
import type { SetupFlags } from "../match/read-setup.ts";

export interface TournamentFlags extends SetupFlags, BotFlags {
  out: string;
  format: Format;
  seats: number;
  games?: number;
  replays: Manifest["replays"];
  queue?: string;
  json?: true;
}

/** The bots and flags of a call. The first line-up among its folders fills in the flags left out. */
export async function readCall(
  command: Command,
): Promise<{ wanted: Wanted[]; flags: TournamentFlags }> {
  const wanted: Wanted[] = [];
  let first: Lineup | null = null;
  for (const typed of command.args) {
    const lineup = await lineupIn(typed);
    first ??= lineup;
    const listed = lineup?.bots.map(({ name, file }) => ({ name, bot: join(typed, file) }));
    wanted.push(...(listed ?? (await botsMeantBy(typed))));
  }
  const flags = command.opts<TournamentFlags>();
  if (!first) return { wanted, flags };

  const { mode, options, budget, schedule, games, seed } = first;
  const unset = Object.entries({ mode, budget, format: schedule, games, seed }).filter(
    ([flag, value]) => value !== undefined && command.getOptionValueSource(flag) !== "cli",
  );
  const filled = { ...flags, ...Object.fromEntries(unset) };
  const pairs = Object.entries(filled.mode === mode ? options : {}).map(
    ([key, value]) => `${key}=${String(value)}`,
  );
  return { wanted, flags: { ...filled, option: [...pairs, ...(flags.option ?? [])] } };
}
