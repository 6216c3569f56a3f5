import { expect, test } from "vitest";
import { freeOffset, placeTag } from "./tag-placement.ts";

const CANVAS = { width: 400, height: 400 };

/** Where the tags of these heads come to hang, if each wants to be 30 pixels above its own. */
function placesOf(...heads) {
  const taken = [];
  for (const [x, y] of heads) {
    const atHead = { x, y, width: 80, height: 20 };
    taken.push(placeTag(atHead, freeOffset(atHead, -30, taken, CANVAS), CANVAS));
  }
  return taken.map(({ x, y }) => `${x},${y}`).join(" ");
}

test("tags that are apart hang where they want to", () => {
  expect(placesOf([100, 200], [180, 200])).toBe("100,170 180,170");
});

test("a tag gives way to the other side of its head, and then further out", () => {
  expect(placesOf([100, 200], [120, 200], [140, 200])).toBe("100,170 120,230 140,148");
});

test("tags that the edge pushes together give way too", () => {
  expect(placesOf([10, 20], [100, 10])).toBe("40,10 100,40");
});

test("with no place free, a tag stays by its head", () => {
  expect(placesOf(...Array(7).fill([200, 200]))).toMatch(/^200,170 .* 200,170$/);
});
