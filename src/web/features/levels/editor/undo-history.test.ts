import { expect, test } from "vitest";
import { historyOf, MAX_UNDOS, pushUndoState, redo, undo } from "./undo-history.ts";

const abc = pushUndoState(pushUndoState(historyOf("a"), "b"), "c");

test("undo and redo walk the steps, and stop at the ends", () => {
  expect(undo(abc).present).toBe("b");
  expect(undo(undo(undo(abc))).present).toBe("a");
  expect(redo(redo(redo(undo(undo(abc)))))).toEqual(abc);
});

test("a change drops what was undone, and no change keeps it", () => {
  expect(pushUndoState(undo(abc), "d")).toEqual({ past: ["a", "b"], present: "d", future: [] });
  expect(pushUndoState(undo(abc), "b").future).toEqual(["c"]);
});

test("changes to one subject are one step, until something else is done", () => {
  const typed = pushUndoState(pushUndoState(abc, "n", "name"), "no", "name");
  expect(undo(typed).present).toBe("c");
  expect(undo(pushUndoState(typed, "x", "hint")).present).toBe("no");
  expect(undo(pushUndoState(redo(undo(typed)), "not", "name")).present).toBe("no");
});

test("the oldest steps give way", () => {
  let history = historyOf(0);
  for (let step = 1; step <= MAX_UNDOS + 2; step++) history = pushUndoState(history, step);
  expect([history.past.length, history.past[0]]).toEqual([MAX_UNDOS, 2]);
});
