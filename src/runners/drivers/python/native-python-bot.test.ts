import { expect, onTestFinished, test, vi } from "vitest";
import { WorkerMonitor } from "../../worker-monitor.ts";
import { nativePythonBotFactory } from "./native-python-bot.ts";
import { PythonProcess } from "./python-process.ts";

test("two links to one file keep their own names", async () => {
  const forSeat = vi.spyOn(PythonProcess, "forSeat").mockReturnValue({
    load: async () => ({ name: "", color: "", info: "" }),
    release: () => undefined,
  });
  onTestFinished(() => forSeat.mockRestore());
  const nameOf = async (file) => {
    const bot = { kind: "native-python", file, path: "/class/shared.py", source: "" };
    return (await nativePythonBotFactory(bot, new WorkerMonitor())).name;
  };
  expect([await nameOf("ada.py"), await nameOf("bob.py")]).toEqual(["ada", "bob"]);
});
