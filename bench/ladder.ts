/** Whether what a bot costs to run, or its age, moves its place on a real host. */
import { setTimeout as sleep } from "node:timers/promises";
import { STARTERS } from "../src/arena/starter-bots.ts";
import type { LadderStanding } from "../src/protocol/competition/public.ts";
import { listOf } from "../src/util/lists.ts";
import { type Visitors, withHost } from "./competition-load.ts";
import { type Benchmark, rowsOf } from "./statistics.ts";

const BOTS = 16;
const GAMES = 200;
const ROOMS = 3;

/** The starter, with a random move so often. It then thinks on until so much of its budget is used. */
function botWith(blunders: number, budgetUsed: number, note = ""): string {
  return `// ${note}
import { budgetLeft } from "snakeyard/bot";
${STARTERS.ts.replace("export function move", "function bestMove")}
export function move(turn: Turn): Direction {
  const chosen = Math.random() < ${blunders} ? ["up", "down", "left", "right"][Math.floor(Math.random() * 4)] : bestMove(turn);
  while (budgetLeft() > ${1 - budgetUsed} && ${budgetUsed > 0});
  return chosen;
}`;
}

export const ladder: Benchmark = {
  name: "ladder",
  title: `The best of ${BOTS} bots in the default event: its mean place in ${ROOMS} rooms`,
  async run() {
    const sums = { cheap: 0, costly: 0, costlyGames: 0, resubmitted: 0 };
    for (let room = 0; room < ROOMS; room++) {
      const [cheap, costly] = [
        await withHost((host) => play(host, 0)),
        await withHost((host) => play(host, 0.85)),
      ];
      sums.cheap += cheap.place;
      sums.resubmitted += cheap.placeAnew;
      sums.costly += costly.place;
      sums.costlyGames += costly.games;
    }
    return rowsOf({
      [`after ${GAMES} games, thinking little`]: sums.cheap / ROOMS,
      "with the same moves and 85% of its budget used": sums.costly / ROOMS,
      "the games that it then got": sums.costlyGames / ROOMS,
      "thinking little, and submitted again among old bots": sums.resubmitted / ROOMS,
    });
  },
};

async function play(
  host: Visitors,
  budgetUsed: number,
): Promise<Record<"place" | "games" | "placeAnew", number>> {
  // All enter while the game is another, so that the ladder then starts with the whole room.
  await host.organise("PATCH", "/settings", { seats: 2 });
  const [token] = await Promise.all(
    listOf(BOTS, (bot) =>
      host.enter(`Bot ${bot}`, botWith(bot && 0.1 + bot / 50, bot === 0 ? budgetUsed : 0)),
    ),
  );
  await host.organise("PATCH", "/settings", { seats: 4 });
  while ((await host.ladderGames()) < GAMES) await sleep(250);
  const isBest = ({ name }: LadderStanding): boolean => name === "Bot 0";
  const standings = async (): Promise<LadderStanding[]> =>
    (await host.ask<LadderStanding[]>("GET", "/standings")) ?? [];
  const after = await standings();
  const result = { place: after.findIndex(isBest) + 1, games: after.find(isBest)?.games ?? 0 };
  if (budgetUsed > 0) return { ...result, placeAnew: NaN };

  await host.ask("PUT", "/bot", token, { source: botWith(0, 0, "again") });
  await host.waitForStandings((all) => (all.find(isBest)?.games ?? 0) >= result.games, 600);
  return { ...result, placeAnew: (await standings()).findIndex(isBest) + 1 };
}
