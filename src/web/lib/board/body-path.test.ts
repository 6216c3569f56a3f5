import { describe, expect, it } from "vitest";
import { drawnIn, gameFrom, play } from "../../../../test/support/picture.ts";
import { sceneAfter, trackAfter } from "../../../../test/support/scenes.ts";
import { boardOf, bodyPathOf } from "./body-path.ts";

const classic = drawnIn("classic");
const jumpsOf = ({ nodes }) =>
  nodes.flatMap(({ jump, heading }) => (jump ? [{ heading, ...jump }] : []));

const OPEN = `
  . . . . .
  . . . . .
  > > A * .
  . . . . .`;

describe("a track", () => {
  it("keeps the cell that the tail leaves", () => {
    const bodyPath = trackAfter(classic(OPEN), "u");
    expect(bodyPath.nodes.map(({ x, y }) => [x, y])).toEqual([
      [2, 2],
      [2, 1],
      [1, 1],
      [0, 1],
    ]);
    expect(bodyPath).toMatchObject({ moved: true, tailFrom: { at: 3 }, tailTo: { at: 2 } });
  });

  it("keeps a head that died off the board against the edge", () => {
    const { nodes, moved } = trackAfter(gameFrom("battlesnake", OPEN), "dd");
    expect([nodes[0].x, nodes[0].y, moved]).toEqual([2, 0, false]);
  });

  it("holds the tail still at a meal, and remembers where that was", () => {
    expect(trackAfter(classic(OPEN), "r")).toMatchObject({
      tailFrom: { at: 3 },
      tailTo: { at: 3 },
    });
    const { nodes } = trackAfter(classic(OPEN), "ruu");
    expect(nodes.filter(({ meal }) => meal)).toMatchObject([{ x: 3, y: 1 }]);
  });

  it("unfolds stacked segments one at a time", () => {
    expect(trackAfter(classic(OPEN.replace("*", "$")), "ru")).toMatchObject({
      tailFrom: { at: 4, stacked: 2 },
      tailTo: { at: 4, stacked: 1 },
    });
  });

  it("draws in only the tail of a snake that stays put", () => {
    expect(trackAfter(gameFrom("brainy", OPEN), "l")).toMatchObject({
      moved: false,
      tailFrom: { at: 2 },
      tailTo: { at: 1 },
    });
  });

  it("does not move a snake that died", () => {
    expect(trackAfter(classic(OPEN), "dd")).toMatchObject({ moved: false, tailFrom: { at: 2 } });
  });

  it("does not glide between positions that are no step apart", () => {
    const game = classic(OPEN, {}, { snakes: [{ body: [{ x: 0, y: 0 }] }] });
    const previous = game.position();
    const scene = { ...sceneAfter(play(game, "uu"), "r"), previous };
    expect(bodyPathOf(scene, 0, boardOf(scene)).moved).toBe(false);
  });
});

describe.each([
  ["a wrapping edge", "wrap", ". . . . .", ". . > > A", "edge", "edge"],
  ["a portal edge", "portal", ". @ . . .", ". . > > A", "edge", "in-place"],
  ["a tunnel", "solid", "1 . . . .", "> > A 1 .", "mouth", "mouth"],
  ["a static portal", "solid", ". p . . .", "> > A P .", "mouth", "in-place"],
  ["a static portal to a wrapping edge", "wrap", "p . . . .", "> > A P .", "mouth", "in-place"],
  ["a random portal", "solid", ". . . . .", "> > A ? .", "mouth", "in-place"],
])("the jump through %s", (_, edges, upper, lower, entry, exit) => {
  const start = () => classic(`# # # # #\n${upper}\n. # # # .\n${lower}`, { edges });

  it("is known when it is seen", () => {
    expect(jumpsOf(trackAfter(start(), "r"))).toEqual([{ heading: "right", entry, exit }]);
  });

  it("is inferred after a seek", () => {
    const scene = { ...sceneAfter(play(start(), "r"), "r"), previous: null, events: [] };
    expect(jumpsOf(bodyPathOf(scene, 0, boardOf(scene)))).toEqual([
      { heading: "right", entry, exit },
    ]);
  });
});

it("remembers which of a corner's two portal edges was crossed", () => {
  const corner = `
    . . . . .
    . @ . . .
    . . . . .
    . > > > A`;
  for (const [move, heading] of [
    ["d", "down"],
    ["r", "right"],
  ]) {
    const bodyPath = trackAfter(classic(corner, { edges: "portal" }), `${move}rr`);
    expect(jumpsOf(bodyPath)).toMatchObject([{ heading }]);
  }
});
