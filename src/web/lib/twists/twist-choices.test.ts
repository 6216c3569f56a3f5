import { expect, test, vi } from "vitest";
import { newBrowser, openTab } from "../../../../test/support/browser-tabs.ts";

const inspectTwist = vi.hoisted(() => vi.fn());
vi.mock("./inspect-twist.ts", () => ({ inspectTwist }));

const loaded = (file) => ({ ...file, name: file.source, summary: "", items: {} });

/** A tab with one twist of the player's own, which is `choice`. */
async function tabWithTwist() {
  inspectTwist.mockReset().mockImplementation(async (file) => loaded(file));
  const tab = await openTab(newBrowser());
  const choices = await import("./twist-choices.ts");
  const { InputError } = await import("../../../util/errors.ts");
  const own = await tab.keepTwist({ file: "sour.ts", source: "one" });
  const settled = (chosen) => vi.waitUntil(() => choices.twistsOf(chosen));
  return { ...tab, ...choices, InputError, own, choice: tab.choiceOfOwn(own), settled };
}

test("a mix is played in one order, however it was chosen", async () => {
  const { twistsOf } = await tabWithTwist();
  const [a, b] = ["a", "b"].map((source) => loaded({ file: "same.ts", source }));
  expect(twistsOf([b, "magnet", a, "walls"])).toEqual(["walls", "magnet", a, b]);
});

test("one's own twist is loaded once for each text, and left out once it is deleted", async () => {
  const { twistsOf, settled, choice, own, twistCode, removeTwist } = await tabWithTwist();
  expect(twistsOf([choice])).toBeNull();
  expect(await settled([choice, "flip"])).toMatchObject(["flip", { name: "one" }]);
  twistCode.change(own, { source: "two" });
  expect(await settled([choice])).toMatchObject([{ name: "two" }]);
  expect(inspectTwist).toHaveBeenCalledTimes(2);
  removeTwist(own);
  expect(twistsOf([choice, "flip"])).toEqual(["flip"]);
});

test("a lost connection is tried again, and a fault in the twist is not", async () => {
  const { settled, choice, forgetFailedDownloads, InputError } = await tabWithTwist();
  inspectTwist.mockRejectedValueOnce(new Error("offline"));
  inspectTwist.mockRejectedValueOnce(new InputError("sour.ts:1: no"));
  const messages = [];
  for (let tries = 0; tries < 3; tries++) {
    messages.push((await settled([choice])).message);
    forgetFailedDownloads();
  }
  expect(messages).toEqual(["offline", "sour.ts:1: no", "sour.ts:1: no"]);
});
