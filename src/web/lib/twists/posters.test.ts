import { expect, it } from "vitest";
import { TWIST_IDS } from "../../../twist-api/built-in-ids.ts";
import { itemsPoster, twistPoster } from "./posters.ts";

it.each(TWIST_IDS)("the poster of %s shows items that the twist has, if it has any", (id) => {
  const { position, itemStyles } = twistPoster(id);
  expect(position.items.length > 0).toBe(Object.keys(itemStyles).length > 0);
  for (const { kind } of position.items) expect(itemStyles).toHaveProperty([kind]);
});

it("shows the first six items of a twist of one's own, or else an apple", () => {
  const style = { shape: "gem", color: "#123456", solid: true };
  const items = Object.fromEntries(Array.from("abcdefgh", (kind) => [kind, style]));
  expect(itemsPoster({ items }).position.items.map(({ kind }) => kind)).toEqual([..."abcdef"]);
  expect(itemsPoster({ items: {} }).position.food).toHaveLength(1);
});
