import { expect, it } from "vitest";
import { posedPosition } from "../board/posed-position.ts";
import { twistSounds } from "./twist-tones.ts";

const SHAPES = ["key", "crate", "mine", "mushroom"];
const itemStyles = Object.fromEntries(SHAPES.map((shape) => [shape, { shape }]));

function soundsOf(events, before = [], after = before) {
  const positionOf = (items) => posedPosition({ width: 5, height: 5, items });
  const [previous, position] = [positionOf(before), positionOf(after)];
  return twistSounds({ previous, position, events, edges: "solid", itemStyles }, events);
}

it("gives each of these shapes a sound of its own", () => {
  const sounds = SHAPES.flatMap((kind) => soundsOf([{ type: "touched", kind }]));
  expect(new Set(sounds).size).toBe(SHAPES.length);
});

it("tells a gain from a loss, and adds nothing to a meal", () => {
  const scored = (points) => ({ type: "scored", points });
  expect(soundsOf([scored(1)])).not.toEqual(soundsOf([scored(-1)]));
  expect(soundsOf([{ type: "ate" }, scored(1)])).toEqual([]);
});

it("has a mine tick as it counts, and blast as it goes", () => {
  const mine = (label) => [{ x: 1, y: 1, kind: "mine", label }];
  const [tick, blast] = [soundsOf([], mine("2"), mine("1")), soundsOf([], mine("1"), [])];
  expect(soundsOf([], mine("2"))).toEqual([]);
  expect([tick.length, blast.length]).toEqual([1, 1]);
  expect(tick).not.toEqual(blast);
});
