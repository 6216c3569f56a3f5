import { expect, test } from "vitest";
import { play } from "../../../../test/support/sandbox.ts";
import { storeSetup } from "../../../game/resolved-setup.ts";
import { resolveSetup } from "../../../game/setup.ts";
import { Timeline } from "../../lib/playback/timeline.ts";
import { describeRun } from "./describe-run.ts";
import { describeIncident, incidentsOf } from "./incidents.ts";

test("in Party a bot's answers stay with their turns, and each of its crashes is told", async () => {
  const setup = storeSetup(
    resolveSetup({ mode: "party", seed: 1, players: 2, options: { seconds: 15, foodCount: 0 } }),
  );
  const source = "export const move = (turn) => (console.log(turn.turn), turn.you.heading);";
  const bots = [
    { kind: "sandboxed", file: "a.js", source },
    { kind: "built-in", name: "careful" },
  ];
  const { answers, moves } = await play({
    setup,
    bots,
    budget: 100,
    keepsMoves: true,
    keepsAnswersOf: [0],
  });
  const timeline = new Timeline({ setup, moves });

  const asked = Array.from({ length: timeline.turns }, (_, turn) =>
    timeline.gameAt(turn).isAlive(0) ? turn : null,
  );
  expect(answers[0].map((answer) => answer && Number(answer.log))).toEqual(asked);
  const crashes = asked.filter((turn, step) => turn !== null && asked[step + 1] === null).length;
  expect(crashes).toBeGreaterThan(1);
  const sentence = describeRun(timeline, 0, incidentsOf(timeline, answers[0], 0, ["A", "B"]));
  expect(sentence).toMatch(new RegExp(` in 125 turns. It crashed ${crashes} times.$`));
});

test("a death is listed under the turn of its move, and names the turn on which it died", async () => {
  const setup = storeSetup(resolveSetup({ mode: "classic", seed: 1 }));
  const bots = [{ kind: "sandboxed", file: "a.js", source: 'export const move = () => "up";' }];
  const { moves } = await play({ setup, bots, budget: 100, keepsMoves: true });
  const timeline = new Timeline({ setup, moves });
  const [death] = incidentsOf(timeline, [], 0, ["A"]);
  expect([death.turn, timeline.deaths[0].turn]).toEqual([7, 8]);
  expect(describeIncident(death, timeline)).toBe("Hit a wall. It died on turn 8.");
});
