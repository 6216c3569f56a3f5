"""A program, not a bot file: snakeyard match "cmd:python3 examples/scout.py" greedy

It reads each turn as JSON and prints its move, as a bot in any language can. For a Python bot that
runs in the sandbox and the Workshop, see forager.py.

It draws its own map from what its view has shown, and takes the shortest way to food on it.
A process plays one game, so the map needs no clearing.
"""

from __future__ import annotations

import json
import sys
from collections import deque
from collections.abc import Iterator
from typing import Any

Json = dict[str, Any]
Place = tuple[int, int]

STEPS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

walls: set[Place] = set()
food: set[Place] = set()


def place(cell: Json) -> Place:
    return cell["x"], cell["y"]


def update_map(turn: Json) -> None:
    if board := turn["board"]:
        walls.clear()
        walls.update(map(place, board["walls"] + board["hazards"]))
        food.clear()
        food.update(map(place, board["food"]))
        return
    for cell in turn["view"]["cells"]:
        if cell["kind"] in ("wall", "hazard"):
            walls.add(place(cell))
        if cell["kind"] == "food":
            food.add(place(cell))
        else:
            food.discard(place(cell))


def bodies(turn: Json) -> set[Place]:
    snakes = turn["board"]["snakes"] if turn["board"] else [turn["you"]]
    known = [cell for snake in snakes if snake["alive"] for cell in snake["body"]]
    seen = [cell for cell in turn["view"]["cells"] if cell["kind"] == "snake"]
    return set(map(place, known + seen))


def neighbours(turn: Json, x: int, y: int) -> Iterator[tuple[str, Place]]:
    """Yields each direction that stays on the board, and where it leads. Straight on is first."""
    width, height = turn["width"], turn["height"]
    for direction in sorted(STEPS, key=lambda way: way != turn["you"]["heading"]):
        dx, dy = STEPS[direction]
        if turn["edges"] == "wrap" or (0 <= x + dx < width and 0 <= y + dy < height):
            yield direction, ((x + dx) % width, (y + dy) % height)


def move(turn: Json) -> str:
    """Searches breadth first. With no food in reach, it heads for the farthest cell."""
    update_map(turn)
    closed = walls | bodies(turn)
    queue: deque[tuple[Place, str | None]] = deque([(place(turn["you"]["head"]), None)])
    first_step = None
    while queue:
        cell, first_step = queue.popleft()
        if cell in food and first_step:
            print("Food at", cell, file=sys.stderr)  # match --logs shows this.
            break
        for direction, neighbour in neighbours(turn, *cell):
            if neighbour not in closed:
                closed.add(neighbour)
                queue.append((neighbour, first_step or direction))
    return first_step or turn["you"]["heading"]


for line in sys.stdin:
    print(move(json.loads(line)), flush=True)
