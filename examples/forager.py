"""Goes for the nearest food, unless that leads into a trap.

Where it sees only part of the board, it remembers the food that it has passed. Knowing of none, it
keeps off the cells where it has just been.
"""

from collections import deque

from snakeyard import (
    Cell,
    Direction,
    Turn,
    mark,
    next_cell,
    reachable_room,
    safe_moves,
    shortest_path,
    visible_food,
)

name = "Forager"
color = "#e76f51"

# A variable at the top of the file lasts for one game.
known_food: set[Cell] = set()
trail: deque[Cell] = deque(maxlen=200)  # Once it is full, the oldest cell drops out.


def move(turn: Turn) -> Direction:
    remember_food(turn)
    trail.append(turn.you.head)

    moves = roomiest_moves(turn)
    path = shortest_path(turn, known_food)
    if path and path[0] in moves:
        return path[0]

    # Tuples compare item by item: first a fresh cell, and then straight on.
    def appeal(way: Direction) -> tuple[bool, bool]:
        return next_cell(turn, way) not in trail, way == turn.you.heading

    return max(moves, key=appeal) if moves else turn.you.heading


def remember_food(turn: Turn) -> None:
    if turn.board is None:
        known_food.difference_update(turn.view.cells)
    else:
        known_food.clear()
    known_food.update(visible_food(turn))
    for cell in known_food:
        mark(cell, "food")


def roomiest_moves(turn: Turn) -> list[Direction]:
    """The moves with ample room, or if there are none, those with the most."""
    ample = 2 * turn.you.length
    room: dict[Direction, int] = {way: reachable_room(turn, way, ample) for way in safe_moves(turn)}
    most = max(room.values(), default=0)
    return [way for way in room if room[way] == most]
