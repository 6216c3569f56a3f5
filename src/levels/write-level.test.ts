import fc from "fast-check";
import { describe, expect, test } from "vitest";
import { mouthsOf } from "../engine/board.ts";
import { DIRECTIONS } from "../engine/types.ts";
import { parseLevel } from "../index.ts";
import { InputError } from "../util/errors.ts";
import { findErrors } from "./level-errors.ts";
import { formatCampaign, levelOf, readLevelFile } from "./level-file.ts";
import { cellsOfStart, headerText, inReadingOrder } from "./level-plan.ts";
import { findProblems } from "./problems.ts";
import { writeLevel } from "./write-level.ts";

const planOf = (text) => readLevelFile(text).plans[0];

describe("writing, then reading", () => {
  const cell = fc.record({ x: fc.nat(11), y: fc.nat(7) }, { noNullPrototype: true });
  const words = fc.string({
    unit: fc.oneof(
      fc.constantFrom(..."\n\r\0\u2028 :;=-e\u0301\ud800"),
      fc.string({ unit: "grapheme", maxLength: 1 }),
    ),
    maxLength: 90,
    size: "max",
  });
  const kinds = ["start", "wall", "hazard", "random", "static", "tunnel"];
  const thing = fc.tuple(
    fc.constantFrom(...kinds),
    cell,
    cell,
    fc.constantFrom(...DIRECTIONS),
    fc.integer({ min: 1, max: 4 }),
  );
  const settings = fc.record({
    name: words,
    author: words,
    hint: words,
    edges: fc.constantFrom("wrap", "solid"),
    goal: fc.integer({ min: 1, max: 10_000 }),
    tickMs: fc.option(fc.integer({ min: 1, max: 10_000 })),
    startLength: fc.integer({ min: 1, max: 10_000 }),
  });

  function added(plan, [kind, at, to, heading, cells]) {
    if (kind === "start") return { ...plan, starts: [...plan.starts, { ...at, heading, cells }] };
    if (kind === "wall") return { ...plan, walls: [...plan.walls, at] };
    if (kind === "hazard") return { ...plan, hazards: [...plan.hazards, at] };
    const portals =
      kind === "tunnel" ? mouthsOf(at, to) : [{ ...at, kind, ...(kind === "static" && { to }) }];
    return { ...plan, portals: [...plan.portals, ...portals] };
  }

  const blank = { ...planOf(">...........\n" + "............\n".repeat(7)) };
  const things = fc.array(thing, { maxLength: 120, size: "max" });
  const level = fc
    .tuple(settings, things)
    .map(([given, list]) =>
      list.reduce(
        (plan, one) => (findErrors(added(plan, one)).length > 0 ? plan : added(plan, one)),
        { ...blank, ...given },
      ),
    );
  const asRead = (plan) => ({
    ...plan,
    name: headerText(plan.name) || "Untitled",
    author: headerText(plan.author),
    hint: headerText(plan.hint, 200),
    walls: plan.walls.toSorted(inReadingOrder),
    hazards: plan.hazards.toSorted(inReadingOrder),
    portals: plan.portals.toSorted(inReadingOrder),
  });

  test("any level gives the same", () => {
    const property = fc.property(level, (plan) => {
      expect(parseLevel(writeLevel(plan)).plan).toEqual(asRead(plan));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("any campaign gives the same", () => {
    const property = fc.property(
      words,
      fc.array(level, { minLength: 1, maxLength: 4 }),
      (name, plans) => {
        const file = readLevelFile(formatCampaign(name, plans));
        expect([file.name, file.plans]).toEqual([
          headerText(name) || "Untitled",
          plans.map(asRead),
        ]);
      },
    );
    fc.assert(property, { seed: 1, numRuns: 50 });
  });

  test("any draft, however muddled, can be written, checked and read", () => {
    const property = fc.property(fc.array(thing, { maxLength: 7 }), (list) => {
      const draft = {
        ...list.reduce(added, blank),
        width: 6,
        height: 5,
        starts: list.reduce(added, blank).starts.slice(1),
      };
      const hasErrors = findProblems(draft).some(({ severity }) => severity === "error");
      expect(planOf(writeLevel(draft))).toMatchObject({ width: 6, height: 5 });
      if (hasErrors) expect(() => levelOf(draft)).toThrow(InputError);
      else expect(levelOf(draft).plan).toEqual(asRead(draft));
    });
    fc.assert(property, { seed: 1, numRuns: 300 });
  });

  test("snakes that stand tail to tail keep their lengths", () => {
    const starts = [
      { x: 0, y: 0, heading: "left", cells: 2 },
      { x: 4, y: 0, heading: "right", cells: 3 },
    ];
    expect(levelOf({ ...blank, starts }).plan.starts.map(cellsOfStart)).toMatchObject([
      { length: 2 },
      { length: 3 },
    ]);
  });

  test("portals that are not linked yet stay so", () => {
    const draft = planOf("A...\n.1..\n....\n....");
    expect(draft.portals).toEqual([
      { x: 0, y: 3, kind: "static" },
      { x: 1, y: 2, kind: "tunnel" },
    ]);
    expect(planOf(writeLevel(draft))).toEqual(draft);
  });

  test("a name can't add lines to the file", () => {
    const { plan } = levelOf({ ...blank, name: " A\r\ngoal: 1\u2028---\u001b[2J" });
    expect(plan).toMatchObject({ name: "A goal: 1 --- [2J", goal: 10 });
  });
});
