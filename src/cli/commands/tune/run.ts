import { describeGap } from "../../../arena/compare.ts";
import { firstTurnsOf } from "../../../arena/first-turns.ts";
import { tune, type Tuning } from "../../../arena/tuning/tune.ts";
import { formatParams, type Param, type ParamValues, valueOf } from "../../../bot-api/params.ts";
import { type ResolvedSetup, storeSetup } from "../../../game/resolved-setup.ts";
import { addExitHook } from "../../../platform/exit-hook.ts";
import { fingerprint } from "../../../replays/fingerprint.ts";
import { splitBotArgument } from "../../../runners/bot-argument.ts";
import type { BotSpec } from "../../../runners/bot-spec.ts";
import { identityOf } from "../../../runners/tournament/entries.ts";
import { InputError } from "../../../util/errors.ts";
import { itemAt, listOf } from "../../../util/lists.ts";
import { counted, quote } from "../../../util/text.ts";
import { readSetup } from "../../flags/read-setup.ts";
import { type CheckedBots, withCheckedBots } from "../../load-bots.ts";
import { FaultWatcher, type PairFlags, seatsFor } from "../../pair-flags.ts";
import { formatColumns } from "../../terminal/columns.ts";
import { printJson, printLine, printNote } from "../../terminal/output.ts";
import { startStatus } from "../../terminal/progress.ts";
import { SavedSearch } from "./saved-search.ts";

export interface TuneFlags extends PairFlags {
  only?: string[];
  state?: string;
}

export async function runTune(argument: string, flags: TuneFlags): Promise<void> {
  const setup = await readSetup(flags, seatsFor(flags));
  await withCheckedBots(
    [argument, ...(flags.against ?? [])],
    flags,
    () => firstTurnsOf(setup),
    async (checked) => {
      const startValues = splitBotArgument(argument).params ?? {};
      const declared = await paramsOf(checked, setup, startValues, flags.budget);
      const params = flags.only ? selectParams(declared, flags.only) : declared;
      const tuning = await search(checked, setup, { params, startValues }, flags);
      if (flags.json) printJson(tuning);
      else
        for (const line of describeTuning(tuning, params, startValues, argument)) printLine(line);
    },
  );
}

/** A game shows those that are declared inside `move`. A program's are known from their values alone. */
async function paramsOf(
  { bots, descriptions, names, pool }: CheckedBots,
  setup: ResolvedSetup,
  given: ParamValues,
  budget: number,
): Promise<Param[]> {
  const bot = itemAt(bots, 0);
  const job = {
    setup: storeSetup({ ...setup, seed: 0 }),
    bots: listOf(setup.players, () => bot),
    budget,
  };
  const canDeclare = bot.kind !== "built-in" && bot.kind !== "url";
  const declared = [
    ...(itemAt(descriptions, 0).params ?? []),
    ...((canDeclare ? (await pool.run(job)).params?.flat() : null) ?? []),
    ...Object.entries(given).map(([name, value]) => ({ name, default: value })),
  ];
  const params = declared.filter(
    (one, at) => declared.findIndex(({ name }) => name === one.name) === at,
  );
  if (params.length > 0) return params;
  const advice =
    bot.kind === "command"
      ? 'Give each its first value, as in "cmd:COMMAND@depth=3", and read it from the environment.'
      : "A file declares one with param(NAME, DEFAULT).";
  throw new InputError(`${itemAt(names, 0)} has no parameters. ${advice}`);
}

function selectParams(declared: readonly Param[], wanted: readonly string[]): Param[] {
  const names = declared.map(({ name }) => name);
  const unknown = wanted.find((name) => !names.includes(name));
  if (unknown === undefined) return declared.filter(({ name }) => wanted.includes(name));
  throw new InputError(
    `--only: the bot has no parameter ${quote(unknown)}. It has ${names.join(", ")}.`,
  );
}

async function search(
  { bots, names, pool }: CheckedBots,
  given: ResolvedSetup,
  space: { params: readonly Param[]; startValues: ParamValues },
  flags: TuneFlags,
): Promise<Tuning> {
  const { games: maxGames, budget, timeout } = flags;
  const identity = fingerprint([
    await Promise.all(bots.map(identityOf)),
    { ...storeSetup(given), seed: flags.seed ?? null },
    [names, space, maxGames, budget, timeout],
  ]);
  const saved = new SavedSearch(identity, flags.state);
  const resumed = await saved.read();
  const setup = storeSetup({ ...given, seed: resumed?.seed ?? given.seed });
  if (resumed)
    printNote(
      `Resuming after ${counted(2 * resumed.state.pairs, "game")}, with --seed ${setup.seed}.`,
    );
  else if (flags.seed === undefined) printNote(`Playing with --seed ${setup.seed}.`);

  const against = bots.slice(1);
  const botWith = (params: ParamValues): BotSpec => ({ ...itemAt(bots, 0), params }) as BotSpec;
  const runner = new FaultWatcher(pool, (bot) => itemAt(names, against.indexOf(bot) + 1));
  const status = startStatus(maxGames);
  let soFar = "";
  const removeExitHook = addExitHook(() => {
    status.stop();
    printNote(
      `Stopped.${soFar && ` So far, and unchecked: ${soFar}.`} Run the same command to go on.`,
    );
  });
  const plan = { ...space, botWith, against, setup, budget, maxGames };
  const tuning = await tune(
    plan,
    runner,
    {
      async onSearch(state, values) {
        await saved.write(setup.seed, state);
        status.update(2 * state.pairs, `Searching: ${(soFar = formatParams(values))}`);
      },
      onCheck: (games, { elo, eloLow, eloHigh }) =>
        status.update(games, `Checking: ${describeGap(elo, eloLow, eloHigh)}`),
    },
    resumed?.state,
  ).finally(() => {
    removeExitHook();
    status.stop();
  });
  await saved.finish();
  runner.report(names);
  return tuning;
}

export function describeTuning(
  { params: found, verdict, games, elo, eloLow, eloHigh }: Tuning,
  params: readonly Param[],
  startValues: ParamValues,
  argument: string,
): string[] {
  const rows = params.map((one) =>
    [one.name, valueOf(one, startValues), valueOf(one, found)].map(String),
  );
  const gap = `${describeGap(elo, eloLow, eloHigh)} after ${counted(games, "fresh game")}`;
  // A command or a path may have an @ of its own.
  const pieces = argument.split("@");
  const bare = pieces.slice(0, pieces.length - Object.keys(startValues).length).join("@");
  const verdicts = {
    first: [
      `The new values are stronger: ${gap}.`,
      `Write them into the bot, or play ${bare}${formatParams(found)}`,
    ],
    second: [`The new values are weaker: ${gap}. Keep the old ones.`],
    unclear: [`No gain was shown: ${gap}. Keep the old values.`],
  };
  return [...formatColumns([["Parameter", "Old", "New"], ...rows], 1), "", ...verdicts[verdict]];
}
