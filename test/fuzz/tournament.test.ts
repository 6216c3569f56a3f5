import { writeFileSync } from "node:fs";
import { join } from "node:path";
import { Command } from "commander";
import { beforeEach, expect } from "vitest";
import { Tournament } from "../../src/arena/tournament/tournament.ts";
import { readArguments } from "../../src/cli/commands/tournament/read-arguments.ts";
import { AppendLog } from "../../src/platform/append-log.ts";
import { gameFinder } from "../../src/runners/tournament/game-log.ts";
import { formatLineup, LINEUP_FILE } from "../../src/runners/tournament/lineup.ts";
import {
  changesBetween,
  formatManifest,
  readManifest,
} from "../../src/runners/tournament/manifest.ts";
import { parseJson } from "../../src/util/parse-json.ts";
import { scratchFolder } from "../support/scratch-folder.ts";
import { expectClear, fuzz } from "./fuzz.ts";
import { asJsonLines, mutatedJson } from "./mutations.ts";
import { REPLAYS, TWISTED_REPLAYS } from "./samples.ts";

let folder;
beforeEach(() => {
  folder = scratchFolder();
});

const { date, setup } = REPLAYS.find(({ setup }) => setup.mode === "brainy");
const names = ["Ash", "Birch"];
const plan = { schedule: "knockout", games: 1, budget: 100 };

const bots = names.map((name) => ({ name, identity: name, file: `${name}.ts` }));
const manifest = { ...plan, date, setup, timeoutMs: 500, replays: "all", bots };
const [, twisted] = TWISTED_REPLAYS;
const manifests = [manifest, { ...manifest, setup: { ...setup, twists: twisted.setup.twists } }];
const manifestFiles = manifests.map((one) => JSON.parse(formatManifest(one)));
fuzz("tournament manifests", mutatedJson(manifestFiles), (text) => {
  changesBetween(readManifest(parseJson(text, "JSON")), manifest).forEach(expectClear);
});

const lineup = { ...plan, bots, mode: setup.mode, options: { width: 11 }, seed: "7" };
const lineups = [lineup, { ...lineup, twists: ["walls", "twists/hop.ts"] }];
const lineupFiles = lineups.map((one) => JSON.parse(formatLineup(one)));
fuzz("tournament line-ups", mutatedJson(lineupFiles), (text) => {
  writeFileSync(join(folder, LINEUP_FILE), text);
  return readArguments(new Command().argument("<bots...>").parse([folder], { from: "user" }));
});

const seats = [0, 1].map((bot) => ({ bot, place: bot, score: 3, faults: 0, death: "wall" }));
const game = { game: 1, seed: 7, date, durationMs: 9, turns: 2, winners: [0], seats };
const line = { ...game, moves: ["uu", "dd"] };
const games = mutatedJson([[line], [{ ...line, twistRecords: twisted.twistRecords }]], asJsonLines);
fuzz("tournament game logs", games, async (text) => {
  const path = join(folder, "games.jsonl");
  writeFileSync(path, text);
  const log = await AppendLog.open(path);
  const record = await gameFinder(log)(1);
  await log.close();
  // A tournament plays a damaged game again, and refuses one between other bots.
  if (record?.seats.map(({ bot }) => bot).join() !== "0,1") return false;
  const tournament = new Tournament(names, { format: "knockout", seats: 2, games: 1, seed: 7 });
  await tournament.play(1, () => Promise.resolve(record));
  for (const { rating } of tournament.ranking().standings) expect(rating).not.toBeNaN();
});
