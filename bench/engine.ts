/** The engine, through the built library alone. */
import { fork } from "node:child_process";
import { once } from "node:events";
import { join } from "node:path";
import { BUILDS, inTurn, mediansByBuild } from "./peers.ts";
import type { Benchmark, Figures } from "./statistics.ts";

const ROUNDS = 3;

export const engine: Benchmark = {
  name: "engine",
  title: "The library, in CPU time (medians)",
  async run() {
    // Each has a process of its own, so that V8 optimises the loops for one library.
    const results = await inTurn(BUILDS, ROUNDS, async ({ dist }) => {
      const child = fork(join(import.meta.dirname, "engine-times.ts"), [dist]);
      const [figures] = (await once(child, "message")) as [Figures];
      return figures;
    });
    return mediansByBuild(results);
  },
};
