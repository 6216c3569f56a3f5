import { describe, expect, it } from "vitest";
import { drawnIn } from "../../../test/support/picture.ts";
import { sceneAfter, trackAfter } from "../../../test/support/scenes.ts";
import { createGame } from "../../index.ts";
import { Spine } from "./spine.ts";
import { boardOf, trackOf } from "./track.ts";

const classic = drawnIn("classic");
const gap = (a, b) => Math.hypot(a.x - b.x, a.y - b.y);
const near = (x, y) => ({ x: expect.closeTo(x), y: expect.closeTo(y) });
const ribsOf = (spine) => spine.pieces.map((piece) => spine.ribsOf(piece, 8));

const LANE = `
  . . . . . . . .
  . . . . . . . .
  . . . . . . . .
  > > > A . . . .`;

describe("a spine", () => {
  it("glides at both ends", () => {
    const [ribs] = ribsOf(new Spine(trackAfter(classic(LANE), "r"), 0.25));
    expect(ribs[0]).toMatchObject(near(3.25, 0));
    expect(ribs.at(-1)).toMatchObject(near(0.25, 0));
  });

  it("tapers to its tail", () => {
    const radii = ribsOf(new Spine(trackAfter(classic(LANE), "r"), 1))[0].map((rib) => rib.radius);
    expect(radii).toEqual(radii.toSorted((a, b) => b - a));
    expect(radii.at(-1)).toBeLessThan(radii[0] / 2);
  });

  it("bends in a quarter circle", () => {
    const spine = new Spine(trackAfter(classic(LANE), "uu"), 1);
    for (const station of [1.5, 1.75, 2, 2.25, 2.5]) {
      expect(gap(spine.ribAt(spine.pieces[0], station), { x: 2.5, y: 0.5 })).toBeCloseTo(0.5);
    }
  });

  it("has no flat side on a corner that the head has just left", () => {
    const [ribs] = ribsOf(new Spine(trackAfter(classic(LANE), "u"), 0.1));
    const turns = ribs.slice(1).map(({ angle }, index) => Math.abs(angle - ribs[index].angle));
    expect(Math.max(...turns)).toBeLessThan(0.25);
  });

  it("does not fold where a stacked snake has set off backward", () => {
    const snakes = [{ body: Array(3).fill({ x: 5, y: 5 }), heading: "up" }];
    const game = createGame({ mode: "battlesnake", seed: 1, position: { snakes } });
    const [ribs] = ribsOf(new Spine(trackAfter(game, "dd"), 1));
    expect(new Set(ribs.map(({ angle }) => angle))).toEqual(new Set([-Math.PI / 2]));
  });

  it("passes a meal down the body", () => {
    const swellingAfter = (moves) => {
      const track = trackAfter(classic(LANE.replace("A .", "A *")), moves);
      const knots = track.knots.map((knot) => ({ ...knot, meal: false }));
      const [spine, plain] = [new Spine(track, 1), new Spine({ ...track, knots }, 1)];
      const extra = [0, 1, 2, 3, 4].map(
        (station) =>
          spine.ribAt(spine.pieces[0], station).radius -
          plain.ribAt(plain.pieces[0], station).radius,
      );
      return extra.indexOf(Math.max(...extra));
    };
    expect(["rr", "rrr"].map(swellingAfter)).toEqual([1, 3]);
  });

  it("shows the head on both sides of a wrapping edge", () => {
    const spine = new Spine(trackAfter(classic(LANE, { edges: "wrap" }), "d"), 0.5);
    expect(ribsOf(spine).map(([head]) => head)).toMatchObject([near(3, 3.5), near(3, -0.5)]);
  });

  it("narrows to nothing in both mouths of a tunnel", () => {
    const game = classic(LANE.replace(".", "1").replace("A .", "A 1"));
    const [out, into] = ribsOf(new Spine(trackAfter(game, "r"), 1));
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
          trackOf(scene, index, board, before[index]),
        );
        // An enemy that is boxed in does jump, to enter again.
        if (scene.events.some(({ type }) => type === "re-entered")) continue;
        for (const [index, track] of before.entries()) yield [track, tracks[index], board];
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
      const seen = (spine) =>
        spine.pieces.flatMap((piece) => {
          const stations = Array.from(
            { length: (piece.to - piece.from) * 4 + 1 },
            (_, n) => piece.from + n / 4,
          );
          return stations.map((station) => spine.ribAt(piece, station)).filter(isSeen);
        });
      const [ended, started] = [seen(new Spine(before, 1)), seen(new Spine(after, 0))];
      const matches = (rib, n) =>
        gap(rib, ended[n]) < 0.01 && Math.abs(rib.radius - ended[n].radius) < 0.01;
      if (started.length !== ended.length || !started.every(matches))
        popped.push({ ended, started });
      compared += started.length;
    }
    expect(compared).toBeGreaterThan(100);
    expect(popped.slice(0, 1)).toEqual([]);
  });

  it("no line crosses the board", () => {
    let longest = 0;
    for (const [, track] of steps()) {
      for (const ribs of ribsOf(new Spine(track, 0.4))) {
        ribs.slice(1).forEach((rib, index) => (longest = Math.max(longest, gap(rib, ribs[index]))));
      }
    }
    expect(longest).toBeGreaterThan(0);
    expect(longest).toBeLessThan(1.001);
  });
});
