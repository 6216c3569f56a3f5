/** How far a sandboxed bot can search on one turn's work. It is a count, and the same on any machine. */
import { spawnSync } from "node:child_process";
import { writeFile } from "node:fs/promises";
import { join } from "node:path";
import { type Build, BUILDS, OUR_BUILD } from "./peers.ts";
import { inScratchFolder } from "./program.ts";
import type { Benchmark, Row } from "./statistics.ts";

const BOTS = {
  "bot.js": `import { budgetLeft, simulate } from "snakeyard/bot";
export function move(turn) {
  const game = simulate(turn);
  let steps = 0;
  for (; budgetLeft() > 0.01; steps += 10) for (let i = 0; i < 10; i++) game.clone().step(["up"]);
  console.log(steps, "steps");
  return "up";
}`,
  "bot.py": `from snakeyard import budget_left, simulate
def move(turn):
    game, steps = simulate(turn), 0
    while budget_left() > 0.01:
        for i in range(10): game.clone().step(["up"])
        steps += 10
    print(steps, "steps")
    return "up"`,
};
const FLAGS = "--mode classic --option width=11 --option height=11 --option maxTurns=1 --logs";

export const searchBudget: Benchmark = {
  name: "search-budget",
  title: "The clones and steps that a sandboxed bot gets from 100 units, on 11×11",
  async run() {
    const rows: Row[] = [];
    for (const build of BUILDS) rows.push(await countSteps(build, "bot.js"));
    return [...rows, await countSteps(OUR_BUILD, "bot.py")];
  },
};

function countSteps({ name, dist }: Build, file: keyof typeof BOTS): Promise<Row> {
  return inScratchFolder(async (folder) => {
    await writeFile(join(folder, file), BOTS[file]);
    const args = [join(dist, "node", "cli.js"), "match", file, ...FLAGS.split(" ")];
    const { stderr } = spawnSync(process.execPath, args, { cwd: folder, encoding: "utf8" });
    const steps = /(\d+) steps/.exec(stderr)?.[1];
    if (steps === undefined) throw new Error(`${file} counted no steps.\n${stderr}`);
    return { build: name, bot: file, steps: Number(steps) };
  });
}
