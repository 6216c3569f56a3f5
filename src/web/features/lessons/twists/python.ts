import { codeBlock, type LessonCode } from "../lesson.ts";
import { UNNAMED } from "./judges.ts";
import type { TYPESCRIPT } from "./typescript.ts";

const PLUM_HEAD = `name = "Plums"
summary = "A plum is worth ten."

items = {
    "plum": {"shape": "berry", "color": "#8e44ad"},
}


def start(game):
    game.place("plum", game.free_cell())
`;

const PLUM = `${PLUM_HEAD}

def after_step(game):
    for event in game.events:
        if event.type == "touched":
            pass  # YOUR TURN: points, and a new plum.
`;

const COUNT = `${PLUM_HEAD}

def after_step(game):
    for event in game.events:
        if event.type == "touched":
            game.score(event.snake, 10)
            game.remove(event.at)
            game.place("plum", game.free_cell())
            # YOUR TURN: count, say, and build.
`;

const OWN_GAME = `name = "${UNNAMED.name}"
summary = "${UNNAMED.summary}"

items = {
    "gem": {"shape": "gem", "color": "#1e88e5"},
    "rock": {"shape": "stone", "color": "#78909c", "solid": True},
}


def start(game):
    game.place("gem", game.free_cell())


def after_step(game):
    for event in game.events:
        if event.type == "touched":
            game.remove(event.at)
            game.place("gem", game.free_cell())
            # YOUR TURN: a danger, and a way to win.
`;

/** By the lesson's id. */
export const PYTHON: Record<keyof typeof TYPESCRIPT, LessonCode> = {
  plum: {
    text: [
      "A twist is a rule that you add to the game. This one has an item of its own, a plum, and `start` puts one on a free cell. Press Play and eat it: nothing happens yet.",
      'After each step, the game calls `after_step`. `game.events` lists what has just happened. When a head arrives on a plum, there is an event of the type `"touched"`. `event.snake` says who it was, and `event.at` where.',
      "You change the game by calling it. These give 3 points, and take away what lies on a cell:",
      codeBlock("game.score(event.snake, 3)", "game.remove(event.at)"),
      "In place of `pass`, give 10 points, remove the plum, and place a new one as `start` does. Indent all three lines alike. Then press Check.",
    ],
    hint: 'Three lines: `game.score(event.snake, 10)`, then `game.remove(event.at)`, then `game.place("plum", game.free_cell())`',
    starter: PLUM,
  },
  count: {
    text: [
      'What a twist must know in a later step goes into `game.memory`, a dict. It is empty at first, so `get("count", 0)` means: the count, or 0 if there is none yet.',
      codeBlock('count = game.memory.get("count", 0) + 1', 'game.memory["count"] = count'),
      "`game.say` shows a line of text over the board:",
      codeBlock('game.say(f"Plums: {count}")'),
      '`%` gives what is left over after dividing, so `n % 3 == 0` is true for 3, 6, 9 and so on. And `game.place` knows `"wall"` as well as your own items.',
      "Count the plums, say the count, and put a wall on a free cell after every third. Under the board, Next action steps through what your twist did.",
    ],
    hint: 'After the three lines above, write `if count % 3 == 0:` and, indented under it, `game.place("wall", game.free_cell())`',
    starter: COUNT,
  },
  "own-game": {
    text: [
      "Now the rules are yours. Give your game a `name`, and tell its rule in `summary`.",
      'It needs a danger. An item with `"solid": True` kills whoever runs into it, so `game.place("rock", game.free_cell())` is one.',
      "And it needs a way to win. This ends the game, with that snake as the winner:",
      codeBlock("game.end([event.snake])"),
      "Five gems might win, or a length of 12, or lasting 100 turns. Type `game.` to see what else a twist can do: `grow`, `teleport`, `reverse`, `light` and `set_tick_ms` are good to start with.",
      "The check lets a bot play, which goes for items and apples by turns. When you like your game, Share makes a link for your friends.",
    ],
    hint: "Count the gems as you counted plums. Place a rock for each, and write `if count == 5:` with `game.end([event.snake])` under it.",
    starter: OWN_GAME,
  },
};
