import { once } from "node:events";
import { createServer } from "node:net";
import { expect, onTestFinished, test, vi } from "vitest";
import { listen } from "./listen.ts";

test("a port that another program has on loopback is refused, even where the system would share it", async () => {
  const other = createServer().listen(0, "127.0.0.1");
  await once(other, "listening");
  onTestFinished(() => other.close());
  const app = { listen: vi.fn(), close: vi.fn() };
  await expect(listen(app, "0.0.0.0", other.address().port)).rejects.toThrow("is using port");
  expect(app.listen).not.toHaveBeenCalled();
  expect(app.close).toHaveBeenCalled();
});
