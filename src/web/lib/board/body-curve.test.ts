import { describe, expect, it } from "vitest";
import { drawnIn } from "../../../../test/support/picture.ts";
import { sceneAfter, trackAfter } from "../../../../test/support/scenes.ts";
import { createGame } from "../../../index.ts";
import { BodyCurve } from "./body-curve.ts";
import { boardOf, bodyPathOf } from "./body-path.ts";

const classic = drawnIn("classic");
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const pointsOf = (curve) => curve.sections.map((section) => curve.pointsOf(section, 8));

const LANE = `
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  > > > A . . . .`;

describe("a body curve", () => {
  it("glides at both ends", () => {
    const [points] = pointsOf(new BodyCurve(trackAfter(classic(LANE), "r"), 0.25));
    expect(points[0]).toMatchObject(near(3.25, 0));
    expect(points.at(-1)).toMatchObject(near(0.25, 0));
  });

  it("tapers to its tail", () => {
    const radii = pointsOf(new BodyCurve(trackAfter(classic(LANE), "r"), 1))[0].map(
      (point) => point.radius,
    );
    expect(radii).toEqual(radii.toSorted((a, b) => b - a));
    expect(radii.at(-1)).toBeLessThan(radii[0] / 2);
  });

  it("bends in a quarter circle", () => {
    const curve = new BodyCurve(trackAfter(classic(LANE), "uu"), 1);
    for (const offset of [1.5, 1.75, 2, 2.25, 2.5]) {
      expect(gap(curve.pointAt(curve.sections[0], offset), { x: 2.5, y: 0.5 })).toBeCloseTo(0.5);
    }
  });

  it("has no flat side on a corner that the head has just left", () => {
    const [points] = pointsOf(new BodyCurve(trackAfter(classic(LANE), "u"), 0.1));
    const turns = points.slice(1).map(({ angle }, index) => Math.abs(angle - points[index].angle));
    expect(Math.max(...turns)).toBeLessThan(0.25);
  });

  it("does not fold where a stacked snake has set off backward", () => {
    const snakes = [{ body: Array(3).fill({ x: 5, y: 5 }), heading: "up" }];
    const game = createGame({ mode: "battlesnake", seed: 1, position: { snakes } });
    const [points] = pointsOf(new BodyCurve(trackAfter(game, "dd"), 1));
    expect(new Set(points.map(({ angle }) => angle))).toEqual(new Set([-Math.PI / 2]));
  });

  it("passes a meal down the body", () => {
    const swellingAfter = (moves) => {
      const bodyPath = trackAfter(classic(LANE.replace("A .", "A *")), moves);
      const nodes = bodyPath.nodes.map((node) => ({ ...node, meal: false }));
      const [curve, plain] = [new BodyCurve(bodyPath, 1), new BodyCurve({ ...bodyPath, nodes }, 1)];
      const extra = [0, 1, 2, 3, 4].map(
        (offset) =>
          curve.pointAt(curve.sections[0], offset).radius -
          plain.pointAt(plain.sections[0], offset).radius,
      );
      return extra.indexOf(Math.max(...extra));
    };
    expect(["rr", "rrr"].map(swellingAfter)).toEqual([1, 3]);
  });

  it("shows the head on both sides of a wrapping edge", () => {
    const curve = new BodyCurve(trackAfter(classic(LANE, { edges: "wrap" }), "d"), 0.5);
    expect(pointsOf(curve).map(([head]) => head)).toMatchObject([near(3, 3.5), near(3, -0.5)]);
  });

  it("narrows to nothing in both mouths of a tunnel", () => {
    const game = classic(LANE.replace(".", "1").replace("A .", "A 1"));
    const [out, into] = pointsOf(new BodyCurve(trackAfter(game, "r"), 1));
    expect(out.at(-1)).toMatchObject({ ...near(0, 3), radius: 0 });
    expect(into[0]).toMatchObject({ ...near(4, 0), radius: 0 });
  });
});

describe.each([
  ["classic", { edges: "wrap", tunnels: 3, foodCount: 30, foodKinds: "all" }],
  ["classic", { edges: "portal", startLength: 1, width: 6, height: 6, foodCount: 4 }],
  ["hunted", {}],
  ["blockade", {}],
  ["brainy", {}],
])("in games of %s with %j", (mode, options) => {
  /** Each snake's track in one step and in the next, with the board that it lies on. */
  function* steps() {
    for (let seed = 0; seed < 5; seed++) {
      const game = createGame({ mode, seed, options });
      let tracks = [];
      while (!game.over && game.turn < 80) {
        const moves = game.position().snakes.flatMap(({ role, heading }, seat) => {
          if (role === "enemy") return [];
          const safe = game.safeMoves(seat);
          const turns = (game.turn + seat) % 4 === 0 || !safe.includes(heading);
          return [(turns ? safe[(game.turn + seed) % safe.length] : heading)?.[0] ?? "-"];
        });
        const scene = sceneAfter(game, ...moves);
        const board = boardOf(scene);
        const before = tracks;
        tracks = scene.position.snakes.map((_, index) =>
          bodyPathOf(scene, index, board, before[index]),
        );
        // An enemy that is boxed in does jump, to enter again.
        if (scene.events.some(({ type }) => type === "re-entered")) continue;
        for (const [index, bodyPath] of before.entries()) yield [bodyPath, tracks[index], board];
      }
    }
  }

  it("each glide starts where the last one ended", () => {
    const popped = [];
    let compared = 0;
    for (const [before, after, { width, height }] of steps()) {
      // What is over the edge or deep in a portal can't be seen.
      const isSeen = ({ x, y, scale }) =>
        scale > 0.99 && x > -0.4 && y > -0.4 && x < width - 0.6 && y < height - 0.6;
      const seen = (curve) =>
        curve.sections.flatMap((section) => {
          const stations = Array.from(
            { length: (section.to - section.from) * 4 + 1 },
            (_, n) => section.from + n / 4,
          );
          return stations.map((offset) => curve.pointAt(section, offset)).filter(isSeen);
        });
      const [ended, started] = [seen(new BodyCurve(before, 1)), seen(new BodyCurve(after, 0))];
      const matches = (point, n) =>
        gap(point, ended[n]) < 0.01 && Math.abs(point.radius - ended[n].radius) < 0.01;
      if (started.length !== ended.length || !started.every(matches))
        popped.push({ ended, started });
      compared += started.length;
    }
    expect(compared).toBeGreaterThan(100);
    expect(popped.slice(0, 1)).toEqual([]);
  });

  it("no line crosses the board", () => {
    let longest = 0;
    for (const [, bodyPath] of steps()) {
      for (const points of pointsOf(new BodyCurve(bodyPath, 0.4))) {
        points.slice(1).forEach((point, index) => {
          // A straight stretch has only its ends, and then the front lies just ahead of the back.
          const length = gap(point, points[index]);
          const [dx, dy] = [Math.cos(point.angle) * length, Math.sin(point.angle) * length];
          const isStraight = gap({ x: point.x + dx, y: point.y + dy }, points[index]) < 1e-9;
          if (!isStraight) longest = Math.max(longest, length);
        });
      }
    }
    expect(longest).toBeGreaterThan(0);
    expect(longest).toBeLessThan(1.001);
  });
});
