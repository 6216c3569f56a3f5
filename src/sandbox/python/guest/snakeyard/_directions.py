"""Directions and distances, which need no board."""

from __future__ import annotations

from typing import Literal

from ._arguments import check_cell, describe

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
        raise ValueError(f"A direction is {CHOICES}, not {describe(direction)}.")


def turn_right(direction: Direction) -> Direction:
    check_direction(direction)
    return _CLOCKWISE[direction]


def opposite(direction: Direction) -> Direction:
    return _CLOCKWISE[turn_right(direction)]


def turn_left(direction: Direction) -> Direction:
    return _CLOCKWISE[opposite(direction)]


def same_cell(a: tuple[int, int], b: tuple[int, int]) -> bool:
    return distance(a, b) == 0


def distance(a: tuple[int, int], b: tuple[int, int]) -> int:
    try:
        (ax, ay), (bx, by) = a, b
        return abs(ax - bx) + abs(ay - by)
    except (TypeError, ValueError):
        check_cell(a)
        check_cell(b)
        raise
