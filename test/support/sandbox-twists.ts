/** Twists for the sandbox's tests, by the ending of their file. */

export const SOUR = {
  ts: `import type { TwistGame } from "snakeyard/twist";

export const name = "Sour";
export const summary = "A berry takes two segments.";
export const items = { berry: { shape: "berry", color: "#8e44ad" } };

export function start(game: TwistGame): void {
  game.place("berry", game.freeCell());
}

export function afterStep(game: TwistGame): void {
  for (const event of game.events) {
    if (event.type !== "touched") continue;
    game.grow(event.snake, -2);
    game.remove(event.at);
    game.place("berry", game.freeCell());
  }
}
`,
  py: `name = "Sour"
summary = "A berry takes two segments."
items = {"berry": {"shape": "berry", "color": "#8e44ad"}}

def start(game):
    game.place("berry", game.free_cell())

def after_step(game):
    for event in game.events:
        if event.type == "touched":
            game.grow(event.snake, -2)
            game.remove(event.at)
            game.place("berry", game.free_cell())
`,
};
