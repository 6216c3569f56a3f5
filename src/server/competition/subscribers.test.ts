import { expect, test } from "vitest";
import { Subscribers } from "./subscribers.ts";

const ROOM = JSON.stringify(Array.from({ length: 300 }, (_, id) => ({ id, name: `Person ${id}` })));

function pauseAfterTelling(count, extensions) {
  const subscribers = new Subscribers();
  for (let added = 0; added < count; added++) {
    const socket = { extensions, bufferedAmount: 0, send: () => undefined, on: () => socket };
    subscribers.add(socket);
  }
  return subscribers.send(ROOM);
}

test("the pause after a message holds all followers together to 4 Mbit/s", () => {
  const seconds = pauseAfterTelling(300, "") / 1000;
  expect((300 * ROOM.length * 8) / seconds).toBeCloseTo(4e6);
  expect(pauseAfterTelling(300, "permessage-deflate") / 1000).toBeLessThan(seconds / 4);
});
