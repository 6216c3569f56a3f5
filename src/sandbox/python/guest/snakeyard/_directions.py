"""Directions and distances, which need no board."""

from __future__ import annotations

from typing import Literal

Direction = Literal["up", "down", "left", "right"]

DIRECTIONS: tuple[Direction, ...] = ("up", "down", "left", "right")
CHOICES = '"up", "down", "left" or "right"'
OFFSETS = {"up": (0, 1), "down": (0, -1), "left": (-1, 0), "right": (1, 0)}

_CLOCKWISE: dict[Direction, Direction] = {
    "up": "right",
    "right": "down",
    "down": "left",
    "left": "up",
}


def check_direction(direction: object) -> None:
    if direction not in DIRECTIONS:
        raise ValueError(f"A direction is {CHOICES}, not {direction!r}.")


def turn_right(direction: Direction) -> Direction:
    check_direction(direction)
    return _CLOCKWISE[direction]


def opposite(direction: Direction) -> Direction:
    return _CLOCKWISE[turn_right(direction)]


def turn_left(direction: Direction) -> Direction:
    return _CLOCKWISE[opposite(direction)]


def same_cell(a: tuple[int, int], b: tuple[int, int]) -> bool:
    return a[0] == b[0] and a[1] == b[1]


def distance(a: tuple[int, int], b: tuple[int, int]) -> int:
    return abs(a[0] - b[0]) + abs(a[1] - b[1])
