import { expect, test } from "vitest";
import { PALETTES, seatSkin } from "../../board/palette.ts";
import { FollowCamera, MAX_CANVAS_PIXELS, scrolledCellFor } from "./follow-camera.ts";

const PHONE = { width: 374, height: 700 };

test("a board scrolls only where its cells would be tiny, and its canvas has a limit", () => {
  expect(scrolledCellFor({ width: 17, height: 15 }, PHONE)).toBeNull();
  expect(scrolledCellFor({ width: 69, height: 46 }, { width: 1040, height: 720 })).toBeNull();
  expect(scrolledCellFor({ width: 69, height: 46 }, PHONE)).toBe(18);
  expect((256 * scrolledCellFor({ width: 256, height: 256 }, PHONE)) ** 2).toBeCloseTo(
    MAX_CANVAS_PIXELS,
  );
});

test("the view glides after the head, and stops at the board's edges", () => {
  const camera = new FollowCamera();
  const follow = (x, y, nowMs) =>
    camera.follow({ x, y }, { width: 60, height: 30 }, { width: 20, height: 40 }, nowMs);
  expect(follow(0, 0, 0)).toEqual({ x: 10, y: 15 });
  expect(follow(59, 29, 160).x).toBeCloseTo(50 - 40 / Math.E);
  expect(follow(59, 29, 10_000)).toEqual({ x: 50, y: 15 });
});

test.each(Object.entries(PALETTES))(
  "in the %s theme, 32 snakes of one colour differ in both their marks' shape and colour",
  (_, palette) => {
    const skins = Array.from({ length: 32 }, (_, seat) => seatSkin(seat, palette));
    expect(new Set(skins.map(({ color, mark }) => color + mark)).size).toBe(32);
    expect(new Set(skins.map(({ color, markColor }) => color + markColor)).size).toBe(32);
  },
);
