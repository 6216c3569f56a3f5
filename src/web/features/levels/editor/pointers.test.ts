import { expect, test, vi } from "vitest";
import { blankPlan } from "../shared/level-plans.ts";
import { pointerHandlers } from "./pointers.ts";

const finger = (pointerId, x) => ({
  pointerId,
  x,
  y: 50,
  currentTarget: { setPointerCapture: vi.fn() },
});

test("a pinch starts from where the first finger has drawn to, and not where it came down", () => {
  const editor = {
    plan: { value: blankPlan() },
    pointAt: vi.fn(),
    beginStroke: vi.fn(),
    cancelStroke: vi.fn(),
  };
  const view = { focus: vi.fn(), scrollBy: vi.fn() };
  const grid = { getBoundingClientRect: () => ({ left: 0, top: 0, width: 400, height: 300 }) };
  const zoomAt = vi.fn();
  const pointers = pointerHandlers(editor, { current: view }, { current: grid }, zoomAt);

  // A mouse that only hovers is no part of the pinch.
  pointers.onPointerMove(finger(9, 10));
  pointers.onPointerDown(finger(1, 0));
  pointers.onPointerMove(finger(1, 200));
  pointers.onPointerDown(finger(2, 300));
  pointers.onPointerMove(finger(1, 190));

  expect(view.scrollBy.mock.calls).toEqual([[5, 0]]);
  expect(zoomAt.mock.calls).toMatchObject([[{ x: 245, y: 50 }, 1.1]]);
});
