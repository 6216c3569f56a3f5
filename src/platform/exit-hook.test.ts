import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { addExitHook } from "./exit-hook.ts";

afterEach(() => vi.restoreAllMocks());

test("Ctrl+C is left to an orderly close, as passing it on would kill at once on Windows", () => {
  const kill = vi.spyOn(process, "kill").mockReturnValue(true);
  const [cleanUp, close] = [vi.fn(), vi.fn()];
  onTestFinished(addExitHook(cleanUp));
  process.once("SIGINT", close).emit("SIGINT", "SIGINT");
  expect(close).toHaveBeenCalledOnce();
  expect(cleanUp).not.toHaveBeenCalled();
  expect(kill).not.toHaveBeenCalled();
});
