import fc from "fast-check";
import { expect, it } from "vitest";
import { layOut, pixelOf } from "./layout.ts";

const WIDE = { width: 20, height: 10 };
const ROOM = { width: 1000, height: 1000, pixelRatio: 1 };

it("puts (0, 0) at the bottom left", () => {
  const layout = layOut(WIDE, ROOM);
  expect(layout).toMatchObject({ width: 984, height: 504, cell: 48, rim: 12 });
  expect(pixelOf(layout, { x: 0, y: 0 })).toEqual({ x: 36, y: 468 });
  expect(pixelOf(layout, { x: 19, y: 9 })).toEqual({ x: 948, y: 36 });
});

it("turns so that right points up the screen, and up points left", () => {
  const layout = layOut(WIDE, { ...ROOM, rotated: true });
  expect(pixelOf(layout, { x: 0, y: 0 })).toEqual({ x: 468, y: 948 });
  expect(pixelOf(layout, { x: 19, y: 0 })).toEqual({ x: 468, y: 36 });
  expect(pixelOf(layout, { x: 0, y: 9 })).toEqual({ x: 36, y: 948 });
});

it("is empty where there is no room", () => {
  expect(layOut(WIDE, { ...ROOM, height: 0 })).toMatchObject({ width: 0, height: 0, cell: 0 });
});

it("fits any board in any room, and nearly fills it", () => {
  const side = fc.integer({ min: 4, max: 256 });
  const length = fc.integer({ min: 100, max: 4000 });
  const boards = fc.record({ width: side, height: side });
  const pixelRatio = fc.constantFrom(1, 1.25, 2, 2.625, 3);
  const rooms = fc.record({ width: length, height: length, pixelRatio, rotated: fc.boolean() });
  fc.assert(
    fc.property(boards, rooms, (board, viewport) => {
      const { width, height } = layOut(board, viewport);
      const filled =
        Math.max(width / viewport.width, height / viewport.height) / viewport.pixelRatio;
      expect(filled).toBeLessThanOrEqual(1);
      expect(filled).toBeGreaterThan(0.94);
    }),
    { seed: 1 },
  );
});
