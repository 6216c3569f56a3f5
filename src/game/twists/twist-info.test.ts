import { expect, test } from "vitest";
import { checkTwistInfo } from "./twist-info.ts";

test("an item has its shape's usual colour, unless it names one", () => {
  const items = { a: {}, b: { shape: "coin" }, c: { shape: "coin", color: "#00f" } };
  const styles = Object.values(checkTwistInfo({ items }, "mine").items);
  expect(styles.map(({ color }) => color)).toEqual(["#8e44ad", "#ffc21f", "#0000ff"]);
});
