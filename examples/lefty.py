"""The least that a bot can be. It looks one cell ahead, and turns left at trouble."""

from snakeyard import Direction, Turn, turn_left, turn_right

name = "Lefty"
color = "#2a9d8f"

DEADLY = {"wall", "snake", "self", "hazard"}


def move(turn: Turn) -> Direction:
    heading = turn.you.heading
    if turn.view.ahead not in DEADLY:
        return heading
    return turn_right(heading) if turn.view.left in DEADLY else turn_left(heading)
