import { expect, test } from "vitest";
import { resolveSetup } from "../../../game/setup.ts";
import { changeSince, runInputsOf } from "./run-inputs.ts";

function ask({
  id = "a",
  name = "Ada",
  source = "one",
  setup = {},
  rival = { bot: { kind: "built-in", name: "careful" } },
  budget = 100,
} = {}) {
  const players = [
    { name, bot: { kind: "sandboxed", file: `${name}.ts`, source } },
    { name: "Rival", ...rival },
  ];
  const trial = {
    setup: resolveSetup({ mode: "blockade", seed: 1, ...setup }),
    players,
    seat: 0,
  };
  return runInputsOf({ id, name, source }, trial, budget);
}

test.each([
  [{}, null],
  [{ name: "Renamed" }, null],
  [{ source: "two" }, "code"],
  [{ source: "two", setup: { seed: 2 } }, "game"],
  [{ setup: { options: { width: 9 } } }, "game"],
  [{ setup: { mode: "classic", players: 2 } }, "game"],
  [{ rival: { bot: { kind: "built-in", name: "greedy" } } }, "game"],
  [{ rival: {} }, "game"],
  [{ budget: 10 }, "game"],
  [{ id: "b", source: "two" }, "id"],
])("after %j, what has changed is %s", (changes, change) => {
  expect(changeSince(ask(), ask(changes))).toBe(change);
});

test("an edit to an opponent changes the game", () => {
  const against = (source) => ask({ rival: { bot: { kind: "sandboxed", file: "Bo.ts", source } } });
  expect(changeSince(against("one"), against("two"))).toBe("game");
});
