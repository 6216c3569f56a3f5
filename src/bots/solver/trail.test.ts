import { expect, test } from "vitest";
import { Lanes } from "./lanes.ts";
import { Trail } from "./trail.ts";

/** Every way along the lanes that begins with a path, and visits no square twice. */
function* pathsFrom(path) {
  yield path;
  for (const { to } of path.at(-1).exits) if (!path.includes(to)) yield* pathsFrom([...path, to]);
}

test.each([
  [4, 4, false],
  [6, 4, false],
  [4, 6, true],
  [5, 4, false],
  [4, 5, true],
])(
  "on %i×%i (reversed: %s), a body is untangled exactly if it lies on a cycle through every square",
  (width, height, reversed) => {
    const lanes = new Lanes(width, height, reversed);
    const nameOf = (path) => path.map(({ id }) => id).join();
    const bodies = lanes.squares.flatMap((tail) => [...pathsFrom([tail])]);
    const cycles = bodies.filter(
      (path) =>
        path.length === width * height && path.at(-1).exits.some(({ to }) => to === path[0]),
    );
    const onCycles = cycles.flatMap((cycle) => cycle.map((_, last) => cycle.slice(0, last + 1)));
    const untangled = bodies.filter((body) => !Trail.of(lanes, body).isTangled);

    expect(cycles).not.toEqual([]);
    expect(untangled.length).toBeLessThan(bodies.length);
    expect(untangled.map(nameOf).sort()).toEqual([...new Set(onCycles.map(nameOf))].sort());
  },
);
