import { expect, test } from "vitest";
import { isInstalled } from "../support/installed.ts";
import { SOUR, TWIST_WATCHERS } from "../support/sandbox-twists.ts";
import { botFile, playMatch } from "./matches.ts";

const hasPython = isInstalled("python3", "native Python bots under twists");

test("bots are told the same of twists in either language, sandboxed or native", async () => {
  const sour = botFile(
    "sour.py",
    SOUR.py.replaceAll('"berry": ', '"sour_berry": ').replaceAll('place("', 'place("sour_'),
  );
  const twists = ["mines", "runaway", "keys", sour].flatMap((twist) => ["--twist", twist]);
  const flags = "--mode classic --option maxTurns=12 --logs --timeout 20000";
  const watch = async (ending, ...way) => {
    const bot = botFile(`watcher.${ending}`, TWIST_WATCHERS[ending]);
    const { games, notes } = await playMatch([bot, ...twists, ...way], flags);
    expect(games[0].players[0].faults).toBe(0);
    return notes;
  };
  const expected = await watch("ts");
  expect(expected.filter((line) => line.includes('"sour_berry"'))).toHaveLength(12);
  expect(await watch("ts", "--native")).toEqual(expected);
  expect(await watch("py")).toEqual(expected);
  if (hasPython) expect(await watch("py", "--native")).toEqual(expected);
});
