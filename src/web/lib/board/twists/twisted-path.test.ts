import { expect, it } from "vitest";
import { drawnIn } from "../../../../../test/support/picture.ts";
import { sceneAfter } from "../../../../../test/support/scenes.ts";
import { chaos } from "../../../../../test/support/twist-modules.ts";
import { distance } from "../../../../engine/directions.ts";
import { createGame } from "../../../../index.ts";
import { BodyCurve } from "../body-curve.ts";
import { boardOf, bodyPathOf } from "../body-path.ts";
import { twistedPathOf } from "./twisted-path.ts";

const OPEN = `
  . . . . . .
  . . . . . .
  . . . . . .
  . . * . . .
  > > A . . .`;
const FAR = { x: 4, y: 3 };

function pathIn(scene, remembered) {
  const board = boardOf(scene);
  return twistedPathOf(scene, 0, board, bodyPathOf(scene, 0, board, remembered), remembered);
}

const pathAfter = (move, twist) =>
  pathIn(sceneAfter(drawnIn("classic")(OPEN, {}, { twists: [twist] }), move));
const cellsOf = ({ nodes }) => nodes.map(({ x, y }) => `${x},${y}`).join(" ");

it("glides a head that is steered once it has arrived", () => {
  const path = pathAfter("r", { afterStep: (game) => game.steer(0, "up") });
  expect(cellsOf(path)).toBe("3,0 2,0 1,0 0,0");
  expect(path).toMatchObject({ moved: true, tailFrom: { at: 3 }, tailTo: { at: 2 } });
  expect(path.nodes[0].heading).toBe("right");
});

it("takes a teleported head in by the cell that it went to, whichever way it now faces", () => {
  const path = pathAfter("u", {
    afterStep(game) {
      game.teleport(0, FAR);
      game.steer(0, "left");
    },
  });
  expect(path.moved).toBe(true);
  expect(path.nodes[0]).toMatchObject({
    ...FAR,
    heading: "up",
    meal: true,
    jump: { entry: "mouth", exit: "in-place" },
  });
});

it("moves a head on from where it was teleported before the step", () => {
  const path = pathAfter("r", { beforeStep: (game) => void game.teleport(0, FAR) });
  expect(cellsOf(path)).toBe("5,3 4,3 1,0 0,0");
  expect(path.moved).toBe(true);
  expect(path.nodes.map(({ jump }) => Boolean(jump))).toEqual([false, true, false, false]);
});

it("shows a reversed snake's new head at once, and lets its tail finish the move", () => {
  const path = pathAfter("u", { afterStep: (game) => game.reverse(0) });
  expect(cellsOf(path)).toBe("0,0 1,0 2,0 2,1");
  expect(path).toMatchObject({ moved: false, tailFrom: { at: 2 }, tailTo: { at: 3 } });
});

it("draws in the tail of a snake that is cut short", () => {
  const path = pathAfter("r", { afterStep: (game) => game.grow(0, -2) });
  expect(path).toMatchObject({ moved: true, tailFrom: { at: 3 }, tailTo: { at: 0 } });
});

it("leaves no streak across the board, whatever a twist does", () => {
  let steps = 0;
  for (let seed = 0; seed < 30; seed++) {
    const options = { edges: seed % 2 ? "wrap" : "solid", width: 12, height: 12 };
    const game = createGame({ mode: "classic", seed, options, twists: [chaos] });
    let path;
    for (; !game.over && game.turn < 40; steps++) {
      const scene = sceneAfter(game, "urdl".charAt((game.turn >> 1) % 4));
      path = pathIn(scene, path);
      expect(path.nodes[0]).toMatchObject(scene.position.snakes[0].body[0]);
      const curve = new BodyCurve(path, 0.5);
      for (const section of curve.sections) {
        const points = curve.pointsOf(section, 2);
        const gaps = points.slice(1).map((point, index) => distance(point, points[index]));
        expect(Math.max(0, ...gaps)).toBeLessThan(1.01);
      }
    }
  }
  expect(steps).toBeGreaterThan(200);
});
