import { expect, test, vi } from "vitest";
import { RequestRefusedError } from "../../../lib/api/server.ts";
import { DraftSync } from "./draft-sync.ts";

vi.hoisted(() => vi.stubGlobal("document", { querySelector: () => null }));

const bot = (id, source = "") => ({ store: "bots", item: { id, date: "", source } });

test("only changes are sent, and nothing is removed that this browser never had", async () => {
  const send = vi.fn();
  const sync = new DraftSync([bot("a"), bot("b"), bot("unseen")], send);
  await sync.push([bot("a"), bot("b")]);
  await sync.push([bot("a", "typed")]);
  await sync.push([bot("a", "typed")]);
  expect(send.mock.calls.flat()).toEqual([
    { put: [], remove: [{ store: "bots", id: "b" }] },
    { put: [bot("a", "typed")], remove: [] },
  ]);
});

test("what was lost on the way is sent again, and what was refused holds up nothing else", async () => {
  const sent = [];
  let isDown = true;
  const sync = new DraftSync([], async ({ put }) => {
    if (isDown) throw new TypeError("No answer");
    sent.push(put.map(({ item }) => item.id).join());
    if (put[0].item.id === "huge") throw new RequestRefusedError("Too large", 413, null);
  });
  const drafts = [bot("huge", "x".repeat(2_000_000)), bot("a"), bot("b")];
  await expect(sync.push(drafts)).rejects.toThrow("No answer");
  isDown = false;
  for (let tries = 0; tries < 2; tries++)
    await expect(sync.push(drafts)).rejects.toThrow("Too large");
  await sync.push(drafts.slice(1));
  expect(sent).toEqual(["huge", "a,b"]);
});
