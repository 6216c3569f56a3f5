import { expect, test, vi } from "vitest";

vi.stubGlobal("addEventListener", () => undefined);
vi.stubGlobal("navigator", {});
const { DEFAULT_KEYS } = await import("./keys.ts");
const { rebind, whyUnbindable } = await import("./rebinding.ts");

test.each([
  ["Space", "Space pauses the game, so it can't steer. Press another key."],
  ["F5", "F5 belongs to the browser, so it can't steer. Press another key."],
  ["KeyQ", null],
])("refusing %s", (code, refusal) => expect(whyUnbindable(code)).toBe(refusal));

test.each([
  ["KeyQ", "Q is person 3's up."],
  ["KeyI", "I is person 3's up."],
  ["KeyA", "A is person 3's up. It was person 2's left, which is now I."],
  ["KeyM", "M is person 3's up. In a game in which it steers, it does not mute."],
])("taking %s", (code, explanation) => {
  const result = rebind(DEFAULT_KEYS, 2, "up", code);
  expect([result.sets[2].up, result.explanation]).toEqual([code, explanation]);
  expect(new Set(result.sets.flatMap(Object.values)).size).toBe(16);
});
