import { expect, it } from "vitest";
import { PALETTES } from "../palette.ts";
import { contrast, tintOf } from "./tint.ts";

it("measures contrast as WCAG does", () => {
  expect(contrast("#000000", "#ffffff")).toBeCloseTo(21);
  expect(contrast("#ffffff", "#767676")).toBeCloseTo(4.54, 2);
});

it.each(Object.entries(PALETTES))("lets any colour stand out in the %s theme", (_, palette) => {
  const digits = ["00", "33", "66", "99", "cc", "ff"];
  const colors = digits.flatMap((r) => digits.flatMap((g) => digits.map((b) => `#${r}${g}${b}`)));
  for (const color of [...colors, palette.ground, palette.checker, "#ABCDEF"]) {
    const { body, edge, line, ink } = tintOf(color, palette);
    for (const ground of [palette.ground, palette.checker]) {
      expect(Math.max(contrast(body, ground), contrast(edge, ground))).toBeGreaterThan(3);
      expect(contrast(line, ground)).toBeGreaterThan(3);
    }
    expect(contrast(ink, body)).toBeGreaterThan(3);
  }
});
