import { afterEach, expect, onTestFinished, test, vi } from "vitest";
import { beforeEnding } from "./ending.ts";

afterEach(() => vi.restoreAllMocks());

test("Ctrl+C is left to an orderly close, as passing it on would kill at once on Windows", () => {
  const kill = vi.spyOn(process, "kill").mockReturnValue(true);
  const [tidyUp, close] = [vi.fn(), vi.fn()];
  onTestFinished(beforeEnding(tidyUp));
  process.once("SIGINT", close).emit("SIGINT", "SIGINT");
  expect(close).toHaveBeenCalledOnce();
  expect(tidyUp).not.toHaveBeenCalled();
  expect(kill).not.toHaveBeenCalled();
});
