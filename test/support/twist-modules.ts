/** Twists for tests, and a way to treat a module as a twist from a file without a sandbox. */
import { moduleProgram } from "../../src/game/twists/programs.ts";
import { DIRECTIONS } from "../../src/twist-api/index.ts";

export const sour = {
  name: "Sour",
  summary: "A berry takes two segments.",
  items: { berry: { shape: "berry", color: "#8e44ad" } },
  start: (game) => void game.place("berry", game.freeCell()),
  afterStep(game) {
    for (const event of game.events) {
      if (event.type !== "touched") continue;
      game.grow(event.snake, -2);
      game.remove(event.at);
      game.place("berry", game.freeCell());
    }
  },
};

const KINDS = ["pebble", "rock", "apple", "golden", "boost", "wall", "hazard", "portal"];

function actAtRandom(game) {
  const { width, height, snakes } = game.position;
  const pick = (list) => list[game.random(list.length)];
  const anyCell = () => ({ x: game.random(width), y: game.random(height) });
  const snake = game.random(snakes.length);
  const place = () =>
    game.place(pick(KINDS), anyCell(), pick([undefined, { to: anyCell() }, { label: "7" }]));
  game.memory.calls = (game.memory.calls ?? 0) + 1;
  pick([
    place,
    place,
    place,
    () => game.remove(anyCell()),
    () => game.remove(pick([...game.position.items, ...game.position.portals, null])),
    () => game.grow(snake, game.random(6) - 2),
    () => game.score(snake, game.random(9) - 3),
    () => game.steer(snake, pick(DIRECTIONS)),
    () => game.teleport(snake, game.freeCell()),
    () => game.reverse(snake),
    () => game.random(20) === 0 && game.kill(snake, "had bad luck"),
    () => game.setTickMs(50 + game.random(200)),
    () => game.light(pick([null, 3])),
    () => game.say(`${game.memory.calls} calls`),
  ])();
}

/** Takes every kind of action, anywhere and at any time. */
export const chaos = {
  name: "Chaos",
  items: { pebble: { shape: "egg" }, rock: { shape: "stone", solid: true } },
  start: actAtRandom,
  beforeStep: actAtRandom,
  afterStep: actAtRandom,
};

const MODULES = new Map();

export function asFile(module) {
  const { info } = moduleProgram(module);
  const source = `// twist ${MODULES.size}`;
  MODULES.set(source, module);
  return { file: `${info.name.toLowerCase()}.ts`, source, ...info };
}

export const loadModule = async ({ source }) => moduleProgram(MODULES.get(source));
