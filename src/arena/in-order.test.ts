import { expect, test } from "vitest";
import { inOrder } from "./in-order.ts";

test("keeps the order, runs only so far ahead, and fails in turn", async () => {
  const seen = [];
  let started = 0;
  const results = inOrder(1e9, 3, async (index) => {
    started++;
    if (index === 2) throw new Error("The third fails first.");
    await new Promise((resolve) => setTimeout(resolve, index === 0 ? 10 : 0));
    return index;
  });
  await expect(async () => {
    for await (const result of results) seen.push(result);
  }).rejects.toThrow("The third fails first.");
  expect({ seen, started }).toEqual({ seen: [0, 1], started: 5 });
});
