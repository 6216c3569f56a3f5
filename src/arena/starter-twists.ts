const HEAD = `export const name = "Star chase";
export const summary = "A star is worth 10 points, but it soon jumps somewhere else.";

// The twist's own kinds of item. Add solid: true to make one deadly.
export const items = { star: { shape: "star", color: "#f4b400" } };

const STEPS_TO_CATCH = 25;
`;

const hooks = (gameType: string, voidType: string, doc: string): string => `${HEAD}
// Called once, before the first step.
${doc}export function start(game${gameType})${voidType} {
  game.say("Catch the star!");
  newStar(game);
}

// Called after each step, once the snakes have moved.
${doc}export function afterStep(game${gameType})${voidType} {
  for (const event of game.events) {
    // "touched" means that a head has arrived on one of this twist's items.
    if (event.type === "touched") {
      game.score(event.snake, 10);
      newStar(game);
    }
  }
  if (game.position.turn >= game.memory.jumpsAt) newStar(game);
}

${doc}function newStar(game${gameType})${voidType} {
  // game.memory keeps what a twist must know in later steps.
  game.remove(game.memory.star ?? null);
  game.memory.star = game.freeCell();
  game.memory.jumpsAt = game.position.turn + STEPS_TO_CATCH;
  game.place("star", game.memory.star);
}
`;

const ts = `import type { Cell, TwistGame } from "snakeyard/twist";

type Game = TwistGame<{ star?: Cell | null; jumpsAt: number }>;

${hooks(": Game", ": void", "")}`;

const js = `/** @typedef {import("snakeyard/twist").TwistGame<Record<string, any>>} Game */

${hooks("", "", "/** @param {Game} game */\n")}`;

const py = `from snakeyard import TwistGame

name = "Star chase"
summary = "A star is worth 10 points, but it soon jumps somewhere else."

# The twist's own kinds of item. Add "solid": True to make one deadly.
items = {"star": {"shape": "star", "color": "#f4b400"}}

STEPS_TO_CATCH = 25


# Called once, before the first step.
def start(game: TwistGame) -> None:
    game.say("Catch the star!")
    new_star(game)


# Called after each step, once the snakes have moved.
def after_step(game: TwistGame) -> None:
    for event in game.events:
        # "touched" means that a head has arrived on one of this twist's items.
        if event.type == "touched":
            game.score(event.snake, 10)
            new_star(game)
    if game.position.turn >= game.memory["jumps_at"]:
        new_star(game)


def new_star(game: TwistGame) -> None:
    # game.memory keeps what a twist must know in later steps.
    game.remove(game.memory.get("star"))
    game.memory["star"] = game.free_cell()
    game.memory["jumps_at"] = game.position.turn + STEPS_TO_CATCH
    game.place("star", game.memory["star"])
`;

/** The texts that a new twist begins as, by the extension of its file. All give the same game. */
export const TWIST_STARTERS = { ts, js, py } as const;
